// A click on a heading sorts by its column: numbers from the largest, text from A, and back again.
// Empty cells stay last.
const table = document.getElementById("results");
const headings = [...table.tHead.rows[0].cells];
const collator = new Intl.Collator("en", { numeric: true });

function sortBy(column) {
  const body = table.tBodies[0];
  const cells = [...body.rows].map((row) => row.cells[column]);
  const numeric = cells.some((cell) => "value" in cell.dataset);
  const before = headings[column].getAttribute("aria-sort");
  const ascending = before ? before === "descending" : !numeric;
  const compare = (a, b) =>
    numeric ? a.dataset.value - b.dataset.value : collator.compare(a.textContent, b.textContent);
  cells.sort((a, b) => !a.textContent - !b.textContent || (ascending ? 1 : -1) * compare(a, b));
  for (const cell of cells) body.append(cell.parentNode);
  for (const heading of headings) heading.removeAttribute("aria-sort");
  headings[column].setAttribute("aria-sort", ascending ? "ascending" : "descending");
}

headings.forEach((heading, column) => {
  const button = document.createElement("button");
  button.append(...heading.childNodes);
  heading.append(button);
  button.addEventListener("click", () => sortBy(column));
});
