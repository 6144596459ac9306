/** The rows as one self-contained page. Every word in it is the program's own, so nothing needs escaping. */
import { showNumber, tableOf, type Row } from './rows.ts';

const WIDTH = 320;
const MARGIN = 8;

/** The band as a bar, the value as a dot, and the value before as a ring. Rows of one metric share a scale. */
function plot({ metric, value, before, band, disposition }: Row, rows: readonly Row[]): string {
  const alike = rows.filter((row) => row.metric === metric).flatMap((row) => [row.value, row.before ?? 0, row.band[1]]);
  const most = Math.max(1, ...alike.filter(Number.isFinite));
  const at = (figure: number): number => Math.round(MARGIN + (figure / most) * (WIDTH - 2 * MARGIN));
  const dot = (figure: number | undefined, style: string): string =>
    figure === undefined || Number.isNaN(figure) ? '' : `<circle cx="${at(figure)}" cy="10" r="5" class="${style}"/>`;
  return `<svg width="${WIDTH}" height="20" role="img" aria-label="${showNumber(value)} on a scale to ${showNumber(most)}">
<path d="M${MARGIN} 10H${WIDTH - MARGIN}"/><rect x="${at(band[0]) - 1}" y="3" width="${at(band[1]) - at(band[0]) + 2}" height="14"/>
${dot(before, 'before')}${dot(value, disposition)}</svg>`;
}

export function pageOf(rows: readonly Row[], runs: number): string {
  const [heading, ...lines] = tableOf(rows);
  const cells = (tag: string, texts: string[]): string =>
    `<tr>${texts.map((text) => `<${tag}>${text}</${tag}>`).join('')}</tr>`;
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Riftstep balance</title>
<style>
body { font: 15px system-ui, sans-serif; margin: 2rem; color: #1c1a24 }
table { border-collapse: collapse } th { text-align: left } th, td { padding: 2px 12px 2px 0 }
svg { display: block } path { stroke: #bbb } rect { fill: #bfe3cf }
.Tuned { fill: #14683c } .Accepted { fill: #8a6100 } .Deferred { fill: #c0182b } .before { fill: #fff; stroke: #555 }
</style>
<h1>Riftstep balance</h1>
<p>${runs} seeded bot runs a scenario. The bar is the target band, the dot is the value, and a ring is the value before.</p>
<table>
${cells('th', [...heading, 'from zero'])}
${lines.map((line, index) => cells('td', [...line, plot(rows[index], rows)])).join('\n')}
</table></html>
`;
}
