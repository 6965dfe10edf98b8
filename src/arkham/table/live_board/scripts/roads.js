// The roads of the town, drawn between the places where the grid has put them.

function svgElement(tag, attributes) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

export function drawRoads(root, { view, layout }) {
  const town = root.querySelector(".ah-town");
  if (!town) return;
  const centers = new Map();
  for (const tile of town.querySelectorAll(".ah-place")) {
    const x = tile.offsetLeft + tile.offsetWidth / 2;
    centers.set(tile.dataset.place, `${x} ${tile.offsetTop + tile.offsetHeight / 2}`);
  }
  const roads = svgElement("svg", { class: "ah-roads", "aria-hidden": true });
  for (const [id, center] of centers) {
    for (const other of view.places[id].neighbors.filter((it) => it > id && centers.has(it))) {
      const d = `M${center}L${centers.get(other)}`;
      const location = [id, other].find((it) => view.places[it].kind !== "street");
      const kinds = location ? ["lane"] : ["road", "road-line"];
      const color = location ? layout[location].color : "";
      for (const kind of kinds) {
        roads.append(svgElement("path", { d, class: `ah-${kind}`, "data-color": color }));
      }
    }
  }
  town.querySelector(".ah-roads")?.remove();
  town.prepend(roads);
}
