import { path } from '../core/api.js';
import { session } from '../core/session.js';
import { act } from '../ui/action.js';
import { button, rowButton } from '../ui/controls.js';
import { card, pageHeader } from '../ui/layout.js';
import { reveal } from '../ui/secret.js';
import { collection } from '../ui/table.js';
import { name, status, when } from '../ui/values.js';

const ROLES = {
  read: 'Read: sees everything but codes',
  app: "App: also runs members' operations",
  admin: 'Admin: also settings, overrides and keys',
};

const createKey = () =>
  act({
    title: 'New API key',
    text: "A key is for a server or an operator, never for an end user's browser.",
    fields: [
      { name: 'name', label: 'Name', required: true, hint: 'To rotate a key, give the new one the same name.' },
      { name: 'role', label: 'Role', type: 'choice', options: ROLES, value: 'app' },
    ],
    confirm: 'Create key',
    run: ({ values, send }) => send('POST', '/v1/api-keys', values),
    done: (answer) => reveal('Your new key', answer.key),
  });

const revoke = (key) =>
  act({
    title: `Revoke ${key.name}?`,
    text: `Whatever uses this key stops working. ${key.name === session.name ? 'It may be the one you signed in with.' : ''}`,
    confirm: 'Revoke key',
    danger: true,
    run: ({ send }) => send('DELETE', path`/v1/api-keys/${key.id}`),
    done: () => `Revoked ${key.name}.`,
  });

export function keysPage(scope) {
  const rows = collection(scope, {
    url: '/v1/api-keys',
    key: (key) => key.id,
    columns: [
      { label: 'Name', show: (key) => name(key.name) },
      { label: 'Role', show: (key) => status(key.role) },
      { label: 'Created', show: (key) => when(key.createdAt) },
      { look: 'controls', show: (key) => rowButton('Revoke', () => revoke(key), { danger: true }) },
    ],
    none: { icon: 'key', title: 'No API keys yet', text: 'Give each application a key of its own.' },
  });
  return () => [
    pageHeader({
      title: 'API keys',
      text: 'Who may call Allot, and in which role.',
      actions: button('New key', createKey, { look: 'primary', icon: 'plus', role: 'admin' }),
    }),
    card({}, rows()),
  ];
}
