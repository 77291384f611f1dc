// What stands in for content that is loading, absent or out of reach.
import { html } from '../core/lit.js';
import { button } from './controls.js';
import { icon } from './icon.js';
import { notice } from './layout.js';

export const loading = () =>
  html`<div class="loading" role="status" aria-label="Loading"><span></span><span></span><span></span></div>`;

export const empty = ({ icon: symbol, title, text, action, tone = 'neutral' }) => html`
  <div class="state tone-${tone}">${icon(symbol)}<h3>${title}</h3><p>${text}</p>${action}</div>`;

function failure({ error, reload }) {
  if (error.status === 404) return empty({ icon: 'search', title: 'Not found', text: error.message });
  if (error.status === 403) return empty({ icon: 'key', title: 'Your key may not see this', text: error.message });
  const action = button('Try again', reload);
  return empty({ icon: 'alert', tone: 'bad', title: 'This could not be loaded', text: error.message, action });
}

/** Shows a resource's value. If reading it again fails, the last value stays, under a warning. */
export function loaded(resource, show) {
  if (resource.value === undefined) return resource.error ? failure(resource) : loading();
  return [resource.error && notice('warn', 'This may be out of date.', resource.error.message), show(resource.value)];
}
