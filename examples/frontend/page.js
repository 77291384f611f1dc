// A member joins a waitlist, and hears of their promotion without asking.
import { Allot } from './allot.js';

const element = (id) => document.getElementById(id);

function complain(error) {
  const unreachable = "Allot cannot be reached, or this page's origin is not in ALLOT_CORS_ORIGINS.";
  element('problem').textContent = error.status ? error.message : unreachable;
}

function describe(entry) {
  if (!entry) return 'You are not on the list.';
  if (entry.status === 'waiting') return `You are number ${entry.position} in line.`;
  if (entry.status === 'offered') return `A seat is held for you until ${new Date(entry.offerExpiresAt).toLocaleString()}.`;
  return 'You have a seat.';
}

function show(entry) {
  element('standing').textContent = describe(entry);
  element('join').hidden = entry !== null;
  element('accept').hidden = entry?.status !== 'offered';
  element('leave').hidden = entry === null;
  element('problem').textContent = '';
}

async function start(allot, list) {
  const { name: member, role } = await allot.call('GET', '/v1/me');
  if (role !== 'member') {
    throw Object.assign(new Error('That is an API key, which does not belong in a browser.'), { status: 403 });
  }
  const entry = `/v1/waitlists/${encodeURIComponent(list)}/entries/${encodeURIComponent(member)}`;

  // One after another, so that an old answer never overwrites a newer one.
  let reading = Promise.resolve();
  const refresh = () => {
    reading = reading
      .then(() => allot.call('GET', entry))
      .then(show, (error) => (error.status === 404 ? show(null) : complain(error)));
  };

  element('join').onclick = () => allot.call('PUT', entry).then(refresh, complain);
  element('accept').onclick = () => allot.call('POST', `${entry}/accept`).then(refresh, complain);
  element('leave').onclick = () => allot.call('DELETE', entry).then(refresh, complain);
  element('title').textContent = list;
  element('connect').hidden = true;
  element('seat').hidden = false;

  await allot.follow({
    onOpen: refresh,
    onEvent(event) {
      if (event.data.list !== list) return;
      element('news').textContent = event.type === 'allot.waitlist.promoted' ? 'You were promoted!' : '';
      refresh();
    },
  });
}

element('connect').onsubmit = (event) => {
  event.preventDefault();
  const { allot, list, token } = Object.fromEntries(new FormData(event.target));
  start(new Allot(allot, () => token.trim()), list).catch((error) => {
    element('connect').hidden = false;
    element('seat').hidden = true;
    complain(error);
  });
};
