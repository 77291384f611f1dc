// The page that lists all waitlists, queues, wallets or pools.
import { go, href } from '../core/address.js';
import { LIVE_MS } from '../core/scope.js';
import { button, exportButton, searchBox, toolbar } from '../ui/controls.js';
import { card, pageHeader } from '../ui/layout.js';
import { create } from '../ui/settings.js';
import { collection } from '../ui/table.js';
import { link } from '../ui/values.js';

/** `kind` is what `create` takes, with its section's `title`, `text` and `icon`, and the `role` that may create. */
export function directoryPage(scope, kind, columns) {
  const { noun, section, title, text, icon, role } = kind;
  const url = `/v1/${section}`;
  const newButton = (look) => button(`New ${noun}`, () => create(kind), { look, icon: 'plus', role });
  const rows = collection(scope, {
    url,
    every: LIVE_MS,
    key: (row) => row.id,
    columns: [{ label: 'Name', show: (row) => link(section, row.id) }, ...columns],
    none: { icon, title: `No ${noun}s yet`, text: 'Create one, or run "allot demo" for examples.', action: newButton() },
  });
  return () => [
    pageHeader({ title, text, actions: [exportButton(url, {}, section), newButton('primary')] }),
    card({}, [toolbar(searchBox(`Open a ${noun} by name`, (name) => name && go(href(section, name)))), rows()]),
  ];
}
