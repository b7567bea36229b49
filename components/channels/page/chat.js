import { byId, html } from "./dom.js";

const STORAGE_KEY = "messmate-chat-1";
const KEPT_TURNS = 60;
const log = byId("log");
let turns = [];
let press;

// Restores this tab's conversation, and says whether there was one.
export function start(onPress) {
  press = onPress;
  const saved = withStorage((storage) => JSON.parse(storage.getItem(STORAGE_KEY))) ?? [];
  for (const turn of saved) {
    if (turn.said) showSaid(turn.said);
    else showReply(turn.messages, turn.explain);
  }
  return saved.length > 0;
}

// The tab keeps nothing of someone whom the bot does not know, or has been told to forget.
export function keepForReload(known) {
  turns = known ? turns.slice(-KEPT_TURNS) : [];
  withStorage((storage) => storage.setItem(STORAGE_KEY, JSON.stringify(turns)));
}

function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null; // switched off or full, which only makes a reload start afresh
  }
}

// Returns a function that marks the message as not sent.
export function showSaid(said) {
  const turn = { said };
  const row = html("div", { class: "turn mine" }, bubble("You", said));
  add(turn, row);
  scrollToEnd();
  return () => {
    turns = turns.filter((one) => one !== turn);
    row.append(html("p", { class: "note unsent" }, "Not sent"));
    scrollToEnd();
  };
}

export function showReply(messages, explain) {
  if (!messages.length) return;
  const buttons = messages.findLast((one) => one.buttons?.length)?.buttons;
  const ranked = messages.find((one) => one.custom?.ranking)?.custom.ranking;
  const row = html(
    "div",
    { class: "turn theirs" },
    messages.flatMap((one) => [
      one.text && bubble("Messmate", one.text),
      ...(one.custom?.recipes ?? []).map(card),
    ]),
    buttons && choices(buttons),
    explain && (ranked ? ranking(ranked) : scripted()),
  );
  add({ messages, explain }, row);
  // A long answer is read from its top.
  log.scrollTop = Math.min(log.scrollHeight, row.offsetTop - 16);
}

export function scrollToEnd() {
  log.scrollTop = log.scrollHeight;
}

function add(turn, row) {
  log.querySelector(".choices")?.remove(); // an old "Yes" would answer the newest question
  turns.push(turn);
  log.append(row);
}

function bubble(speaker, text) {
  return html(
    "p",
    { class: "bubble" },
    html("span", { class: "unseen" }, `${speaker}: `),
    html("span", { class: "words", dir: "auto" }, text),
  );
}

function choices(buttons) {
  const one = (button) => html("button", { click: () => press(button) }, button.title);
  return html("div", { class: "choices", role: "group", "aria-label": "Answers" }, buttons.map(one));
}

function card({ title, minutes, servings, reasons, ingredients, steps }) {
  const list = (tag, lines, attributes = {}) =>
    lines.length > 0 && html(tag, attributes, lines.map((line) => html("li", {}, line)));
  const facts = [minutes && `${minutes} min`, servings && `Serves ${servings}`].filter(Boolean);
  return html(
    "article",
    { class: "card" },
    html("h2", {}, title),
    html("p", { class: "note" }, facts.join(" · ")),
    list("ul", reasons, { class: "reasons", "aria-label": "Why this dish" }),
    html(
      "details",
      {},
      html("summary", {}, steps.length ? "Ingredients and steps" : "Ingredients"),
      list("ul", ingredients),
      list("ol", steps),
    ),
  );
}

function ranking(candidates) {
  const heads = ["Candidate", "Source", "BERT", "MRF-Chat", "Final"];
  const score = (value) => (value && value < 0.001 ? value.toExponential(0) : value.toFixed(3));
  const row = ({ text, source, base, mrf, final }) =>
    html("tr", {}, [text, source, ...[base, mrf, final].map(score)].map((one) => html("td", {}, one)));
  const table = html(
    "table",
    {},
    html("thead", {}, html("tr", {}, heads.map((head) => html("th", { scope: "col" }, head)))),
    html("tbody", {}, candidates.map(row)),
  );
  return html(
    "details",
    { class: "ranking explanation", open: "", "aria-live": "off" },
    html("summary", {}, `Why this reply won (${candidates.length} ranked)`),
    html("div", { class: "scroller", tabindex: 0, role: "group", "aria-label": "Candidates" }, table),
  );
}

function scripted() {
  return html("p", { class: "note explanation" }, "A rule or story gave this reply, so none were ranked.");
}
