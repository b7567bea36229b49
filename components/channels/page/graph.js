import { svg } from "./dom.js";
import { arrange } from "./layout.js";

const AREA_PER_TASTE = 11000; // square pixels, below which labels shrink past reading
const MOST_MENTIONS = 5;
const LONGEST_LABEL = 22;
const LARGEST_ZOOM = 1.2;
const ruler = document.createElement("canvas").getContext("2d");
let drawn = new Set();

// Draws as many entries as stay legible, and returns how many it left out.
export function draw(frame, entries, chosen, choose) {
  const { width, height } = frame.parentElement.getBoundingClientRect();
  if (!width || !height) return 0;
  const shown = select(entries, Math.max(16, Math.floor((width * height) / AREA_PER_TASTE)), chosen);
  ruler.font = `600 14px ${getComputedStyle(frame).fontFamily}`;
  const nodes = arrange(tree(shown), width / height);
  const focused = frame.contains(document.activeElement) && document.activeElement.dataset.id;
  frame.replaceChildren(
    ...nodes.flatMap((node) => node.children.map((child) => edge(node, child))),
    ...nodes.map((node) => label(node, chosen, choose)),
  );
  frame.setAttribute("viewBox", bounds(nodes, width, height).join(" "));
  [...frame.children].find((element) => element.dataset.id === focused)?.focus();
  drawn = new Set(nodes.map((node) => node.id));
  return entries.length - shown.length;
}

// Every limit is drawn; then the latest tastes, then a few mentions.
function select(entries, room, chosen) {
  const latest = [...entries].sort((one, other) => other.at.localeCompare(one.at));
  const of = (...stances) => latest.filter((entry) => stances.includes(entry.stance));
  const limits = of("avoid", "diet");
  const rest = [...of("like", "dislike"), ...of("mentioned").slice(0, MOST_MENTIONS)];
  const kept = new Set([...limits, ...rest.slice(0, Math.max(room - limits.length, 0))]);
  return entries.filter((entry) => kept.has(entry) || entry.id === chosen);
}

// Other people's tastes hang from the person, and the user's own from a class that they share.
function tree(entries) {
  const root = { id: "you", text: "You", style: "you", width: 58, height: 58, children: [] };
  const hubs = new Map();
  for (const entry of entries) {
    const [style, text] = entry.holder === "self" ? ["kind", entry.kind] : ["person", entry.holder];
    const id = `${style}:${text ?? entry.id}`;
    if (!hubs.has(id)) hubs.set(id, node(id, text ?? "", style));
    hubs.get(id).children.push({ ...node(entry.id, entry.label, entry.stance, 44, 32), entry });
  }
  root.children = [...hubs.values()].map((hub) =>
    hub.style === "kind" && hub.children.length === 1 ? hub.children[0] : hub,
  );
  return root;
}

function node(id, words, style, padding = 14, height = 24) {
  const letters = [...words];
  const text = letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : words;
  return { id, text, style, width: ruler.measureText(text).width + padding, height, children: [] };
}

const classes = (node) => `${node.style}${drawn.has(node.id) ? "" : " fresh"}`;

function edge(from, to) {
  return svg("line", { class: classes(to), x1: from.x, y1: from.y, x2: to.x, y2: to.y });
}

// The signs are drawn, not typed, since fonts would turn them into emoji.
const SIGNS = {
  like: "M0 4.5L-4.3 0A2.7 2.7 0 0 1 0-3A2.7 2.7 0 0 1 4.3 0Z",
  dislike: "M-4 0H4",
  avoid: "M-3.5-3.5L3.5 3.5M3.5-3.5L-3.5 3.5",
  diet: "M-4 0.5L-1 3.5L4-3",
  mentioned: "M-3.5 0h0M0 0h0M3.5 0h0",
};

function label(node, chosen, choose) {
  const { x, y, width, height, entry } = node;
  const parts = [
    svg("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: height / 2 }),
    svg("text", { x: entry ? x + 8 : x, y }, node.text),
  ];
  if (!entry) return svg("g", { class: `node ${classes(node)}`, "aria-hidden": true }, parts);
  const press = (event) => {
    if (event.type === "keydown" && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    choose(entry.id);
  };
  const attributes = {
    class: `node ${classes(node)}`,
    "data-id": entry.id,
    role: "button",
    tabindex: 0,
    "aria-label": `${entry.label}: ${entry.description}`,
    "aria-expanded": entry.id === chosen,
    click: press,
    keydown: press,
  };
  const sign = svg("path", { d: SIGNS[entry.stance], transform: `translate(${x - width / 2 + 16} ${y})` });
  return svg("g", attributes, parts, sign);
}

function bounds(nodes, frameWidth, frameHeight) {
  const span = (axis, size, frame) => {
    const low = Math.min(...nodes.map((node) => node[axis] - node[size] / 2));
    const high = Math.max(...nodes.map((node) => node[axis] + node[size] / 2));
    const length = Math.max(high - low + 20, frame / LARGEST_ZOOM);
    return [(low + high - length) / 2, length];
  };
  const [[left, width], [top, height]] = [span("x", "width", frameWidth), span("y", "height", frameHeight)];
  return [left, top, width, height];
}
