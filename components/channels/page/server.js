import { ask, byId } from "./dom.js";

const UNREACHABLE = "Messmate can't be reached. Check that it is running, then try again.";

// Resolves to {messages, profile}, or throws an Error whose message is for the user.
export async function call(route, body) {
  let reply = await post(route, body);
  if (reply.status === 401) {
    await giveToken();
    reply = await post(route, body);
  }
  const answer = await reply.json().catch(() => ({}));
  if (!reply.ok) throw new Error(answer.error ?? UNREACHABLE);
  return answer;
}

async function giveToken() {
  for (;;) {
    await ask(byId("gate"));
    const token = byId("token").value.trim();
    byId("token").value = "";
    const reply = await post("visit", { resume: true }, { Authorization: `Bearer ${token}` });
    if (reply.status !== 401) return;
    byId("gate-text").textContent = "That isn't the token. Please try again.";
  }
}

async function post(route, body, headers = {}) {
  try {
    return await fetch(new URL(`../${route}`, import.meta.url), {
      method: "POST",
      headers: { "Content-Type": "application/json", ...headers },
      body: JSON.stringify(body),
    });
  } catch {
    throw new Error(UNREACHABLE);
  }
}
