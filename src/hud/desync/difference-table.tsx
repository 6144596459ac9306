import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Side } from '../../match/desync/findings.ts';
import type { Difference } from '../../match/desync/state.ts';
import { countText } from '../kit/format.ts';
import { Panel } from '../kit/panel.tsx';

interface DifferenceTableProps {
  readonly sides: readonly Side[];
  readonly differences: readonly Difference[];
  readonly focus: Difference | null;
  readonly onFocus: (difference: Difference) => void;
}

const MOST_ROWS = 300;

export function DifferenceTable({ sides, differences, focus, onFocus }: DifferenceTableProps): JSX.Element {
  const [filter, setFilter] = useState('');
  const wanted = filter.trim().toLowerCase();
  const found = differences.filter(({ table, field, id }) => `${table}.${field} ${id}`.toLowerCase().includes(wanted));
  const search = (
    <input
      type="search"
      aria-label="Filter the fields"
      placeholder="enemies.x"
      value={filter}
      onInput={({ currentTarget }) => setFilter(currentTarget.value)}
    />
  );
  const title = differences.length === 1 ? '1 value differs' : `${countText(differences.length)} values differ`;
  return (
    <Panel title={title} actions={differences.length > 10 && search}>
      <div class="scrolls desync-differences">
        <table id="desync-fields">
          <thead>
            <tr>
              <th>Field</th>
              <th>Id</th>
              {sides.map(({ name }, index) => (
                <th key={index}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {found.slice(0, MOST_ROWS).map((difference, row) => (
              <tr key={row} aria-selected={difference === focus} onClick={() => onFocus(difference)}>
                <td>
                  <button type="button">{`${difference.table}.${difference.field}`}</button>
                </td>
                <td>{difference.id}</td>
                {difference.values.map((value, index) => (
                  <td key={index} class={value === difference.values[0] ? '' : 'gold'}>
                    {value ?? 'absent'}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {found.length > MOST_ROWS && <p class="muted small">The first {MOST_ROWS} are shown. Filter to see others.</p>}
    </Panel>
  );
}
