const isNumeric = (cell: string): boolean => /^[-+]?[\d,.]+%?$|^-?$/.test(cell);

/** Lines of aligned columns under a heading row. A column of numbers lines up on the right. */
export function table(heading: readonly string[], rows: readonly (readonly (string | number)[])[]): string[] {
  const all = [heading, ...rows].map((row) => row.map(String));
  const columns = heading.map((_, index) => ({
    width: Math.max(...all.map((row) => row[index].length)),
    isRight: all.slice(1).every((row) => isNumeric(row[index])),
  }));
  return all.map((row) =>
    columns
      .map(({ width, isRight }, index) => (isRight ? row[index].padStart(width) : row[index].padEnd(width)))
      .join('  ')
      .trimEnd(),
  );
}
