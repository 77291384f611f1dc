// Tables, and tables over a collection of the API. Only one page is ever in the browser, however long the collection.
import { get } from '../core/api.js';
import { count } from '../core/format.js';
import { html, nothing, repeat } from '../core/lit.js';
import { button } from './controls.js';
import { empty, loaded } from './states.js';

const PAGE_ROWS = 50;

function cell({ label, look, show }, row) {
  const value = show(row);
  const isText = typeof value === 'string' && value !== '';
  return html`<td class=${look ?? nothing} data-label=${label ?? ''}>
    <div class="cell ${isText ? 'filled' : ''}">${value}</div>
  </td>`;
}

/** A column is {label, show(row), look}. Rows are keyed, so that a button stays with its row while the table moves. */
export const table = (columns, rows, key) => html`
  <div class="table">
    <table>
      <thead>
        <tr>
          ${columns.map(({ label, look }) =>
            html`<th scope="col" class=${look ?? nothing}>${label ?? html`<span class="unseen">Actions</span>`}</th>`)}
        </tr>
      </thead>
      <tbody>${repeat(rows, key, (row) => html`<tr>${columns.map((column) => cell(column, row))}</tr>`)}</tbody>
    </table>
  </div>`;

/** Returns the view of a paged collection. `none` describes its empty state. */
export function collection(scope, { url, query, columns, key, none, every, rows = PAGE_ROWS }) {
  // A trail holds the cursors that lead to a page.
  let wanted = [];
  const read = async (trail) => ({ trail, ...(await get(url, { ...query, limit: rows, after: trail.at(-1) })) });
  const page = scope.load(() => read(wanted), { every });

  function turnTo(trail) {
    wanted = trail;
    page.reload();
  }

  function pager({ items, next, trail }) {
    if (trail.length === 0 && !next) return nothing;
    const before = trail.length * rows;
    return html`
      <nav class="pager" aria-label="Pages">
        <span>${items.length ? `Rows ${count(before + 1)}–${count(before + items.length)}` : 'No more rows'}</span>
        <div class="actions">
          ${button('Previous', () => turnTo(trail.slice(0, -1)), { look: 'small', disabled: trail.length === 0 })}
          ${button('Next', () => turnTo([...trail, next]), { look: 'small', disabled: !next })}
        </div>
      </nav>`;
  }

  return () => loaded(page, (shown) => [shown.items.length ? table(columns, shown.items, key) : empty(none), pager(shown)]);
}
