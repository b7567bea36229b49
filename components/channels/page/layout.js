// A radial tree in which no two labels overlap. Nodes come with a `width` and `height`.

const GAP = 7;
const STEP = 4;
const SHORTEST_EDGE = 26;

// Gives every node under `root` an `x` and a `y`, to suit a frame `aspect` times as wide as high.
export function arrange(root, aspect) {
  Object.assign(root, { x: 0, y: 0, reach: 0 });
  const stretch = Math.sqrt(Math.min(Math.max(aspect, 0.4), 2) * 0.8);
  const leaves = root.children.flatMap((child) => (child.children.length ? child.children : child));
  leaves.forEach((leaf, index) => {
    leaf.angle = -1 + (2 * Math.PI * index) / leaves.length;
  });
  const placed = [root];
  const place = (node, parent) => {
    const [dx, dy] = [Math.cos(node.angle) * stretch, Math.sin(node.angle) / stretch];
    node.reach = parent.reach;
    do {
      node.reach += STEP;
      [node.x, node.y] = [node.reach * dx, node.reach * dy];
    } while (touches(node, parent, SHORTEST_EDGE) || placed.some((one) => touches(node, one, GAP)));
    placed.push(node);
  };
  const hubs = root.children.filter((child) => child.children.length);
  for (const hub of hubs) {
    hub.angle = (hub.children[0].angle + hub.children.at(-1).angle) / 2;
    place(hub, root);
  }
  const outer = { ...root, reach: Math.min(12 * leaves.length + 40, 110) };
  for (const child of root.children) {
    if (!child.children.length) place(child, outer);
    for (const leaf of child.children) place(leaf, child);
  }
  return placed;
}

function touches(one, other, gap) {
  return (
    Math.abs(one.x - other.x) < (one.width + other.width) / 2 + gap &&
    Math.abs(one.y - other.y) < (one.height + other.height) / 2 + gap
  );
}
