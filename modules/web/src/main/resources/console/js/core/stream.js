// Follows the event stream. EventSource cannot send an Authorization header, so this reads the stream itself.
import { request, withQuery } from './api.js';

const RECONNECT_MS = 2000;

/** Calls onEvent for each event after the given sequence, resuming after a break, until the signal aborts. */
export async function follow({ after, filter, signal, onEvent, onState }) {
  let last = after;
  while (!signal.aborted) {
    try {
      const url = withQuery('/v1/events', { ...filter, after: last });
      const response = await request(url, { signal, headers: { Accept: 'text/event-stream' } });
      onState(null);
      for await (const event of eventsOf(response)) {
        last = event.sequence;
        onEvent(event);
      }
    } catch (error) {
      if (signal.aborted) return;
      onState(error);
      if (error.status >= 400 && error.status < 429) return;
    }
    await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
  }
}

async function* eventsOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop();
    yield* lines.filter((line) => line.startsWith('data:')).map((line) => JSON.parse(line.slice('data:'.length)));
  }
}
