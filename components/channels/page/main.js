import * as chat from "./chat.js";
import { byId, segments } from "./dom.js";
import { call } from "./server.js";
import * as tastes from "./tastes.js";

const input = byId("message");
let queue = Promise.resolve();

// One request at a time, so that replies and profiles arrive in order. Resolves to its success.
function request(route, body) {
  queue = queue.then(async () => {
    const explain = byId("explain").checked;
    byId("chat").classList.toggle("waiting", route !== "edit");
    try {
      const { messages, profile } = await call(route, { ...body, explain });
      byId("problem").textContent = "";
      chat.showReply(messages, explain);
      if (profile) {
        tastes.show(profile.entries);
        chat.keepForReload(profile.known);
      }
      return true;
    } catch (error) {
      byId("problem").textContent = error.message;
      if (route === "edit") request("visit", { resume: true }).then(() => complain(error));
      return false;
    } finally {
      byId("chat").classList.remove("waiting");
    }
  });
  return queue;
}

function complain(error) {
  byId("problem").textContent = error.message;
}

async function say(message, shown = message) {
  const markUnsent = chat.showSaid(shown);
  if (await request("message", { message })) return;
  markUnsent();
  if (message === shown && !input.value) input.value = message;
}

byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = input.value.trim();
  input.value = "";
  input.focus();
  if (text) say(text);
});

input.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  input.form.requestSubmit();
});

segments(byId("panes"), (pane) => {
  document.body.dataset.pane = pane;
  chat.scrollToEnd();
});

tastes.start((edit) => request("edit", edit));
const resume = chat.start((button) => {
  // On a touch screen the focus would raise the keyboard over the answer.
  (matchMedia("(pointer: coarse)").matches ? byId("log") : input).focus();
  say(button.payload, button.title);
});
request("visit", { resume });
