/** One bar for each figure that has a target: the share of its allowance that it uses. Names are the program's own. */
import { clamp } from '../../src/sim/core/scaled.ts';
import { isMet, showValue, type Measure } from './measure.ts';

const LABEL_WIDTH = 430;
const TARGET_WIDTH = 260;
const ROW_HEIGHT = 22;
const LONGEST_BAR = 1.4;

export function plotOf(measures: readonly Measure[]): string {
  const rows = measures.filter(({ atMost, atLeast }) => (atMost ?? atLeast ?? 0) > 0);
  const height = (rows.length + 2) * ROW_HEIGHT;
  const bars = rows.map((measure, index) => {
    const { name, value, unit, atMost, atLeast = 0 } = measure;
    const width = Math.round(TARGET_WIDTH * clamp(atMost ? value / atMost : atLeast / value, 0, LONGEST_BAR));
    const y = (index + 1.5) * ROW_HEIGHT;
    return `<text x="${LABEL_WIDTH - 8}" y="${y + 13}" text-anchor="end">${name}</text>
<rect x="${LABEL_WIDTH}" y="${y + 2}" width="${width}" height="14" fill="${isMet(measure) ? '#2f9e68' : '#d1495b'}"/>
<text x="${LABEL_WIDTH + Math.max(width, TARGET_WIDTH) + 8}" y="${y + 13}">${showValue(value)} ${unit}</text>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="940" height="${height}" font-family="sans-serif" font-size="12">
<rect width="100%" height="100%" fill="#fff"/>
<text x="${LABEL_WIDTH + TARGET_WIDTH}" y="20" text-anchor="middle" font-weight="bold">target (shorter is better)</text>
${bars.join('\n')}
<path d="M${LABEL_WIDTH + TARGET_WIDTH} 28V${height}" stroke="#333" stroke-dasharray="4 3"/>
</svg>
`;
}
