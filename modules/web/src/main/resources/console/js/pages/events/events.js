// The live tail of all events, with filters that are kept in the address.
import { address, go, hrefWith } from '../../core/address.js';
import { redraw } from '../../core/screen.js';
import { button, searchBox, toolbar } from '../../ui/controls.js';
import { card, pageHeader } from '../../ui/layout.js';
import { badge } from '../../ui/values.js';
import { COLUMNS, tail } from './tail.js';

const ROWS = 100;

const FILTERS = { subject: 'Member or wallet', type: 'Type: allot.waitlist.promoted', source: 'Source: /v1/waitlists/gig' };

export function eventsPage(scope) {
  const shown = scope.slot();
  let paused = false;

  function toggle() {
    paused = !paused;
    redraw();
  }

  return () => {
    const filter = Object.fromEntries(Object.keys(FILTERS).map((name) => [name, address().query[name] ?? '']));
    return [
      pageHeader({
        title: 'Events',
        badge: paused ? badge('warn', 'Paused') : badge('good', 'Live'),
        text: `The newest ${ROWS} events, as JMS subscribers and webhooks get them.`,
        actions: button(paused ? 'Resume' : 'Pause', toggle, { icon: paused ? 'play' : 'pause' }),
      }),
      card({}, [
        toolbar(Object.entries(FILTERS).map(([name, label]) =>
          searchBox(label, (text) => go(hrefWith({ [name]: text })), { value: filter[name] }))),
        shown(JSON.stringify(filter), (inner) =>
          tail(inner, { filter, rows: ROWS, columns: Object.values(COLUMNS), isPaused: () => paused })),
      ]),
    ];
  };
}
