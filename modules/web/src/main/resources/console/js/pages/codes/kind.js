// What a code pool is to the shared pages, and how its stock looks.
import { path } from '../../core/api.js';
import { secondsSince } from '../../core/format.js';
import { selfServiceField } from '../../ui/settings.js';
import { badge } from '../../ui/values.js';

function fields(pool = { caseSensitive: true, total: 0 }) {
  const disabled = pool.total > 0;
  const fixed = 'Fixed once the pool has codes.';
  return [
    {
      name: 'perMember', label: 'Codes per member', type: 'integer', min: 1, value: pool.perMember, half: true,
      placeholder: 'No limit', hint: fixed, disabled,
    },
    {
      name: 'lowStock', label: 'Low-stock level', type: 'integer', value: pool.lowStock, half: true,
      placeholder: 'None', hint: 'An event warns when stock falls to it.',
    },
    { name: 'expiresAt', label: 'Expires', type: 'time', value: pool.expiresAt, hint: 'In your own time zone.' },
    { name: 'caseSensitive', label: 'Letter case matters', type: 'flag', value: pool.caseSensitive, hint: fixed, disabled },
    selfServiceField(pool.selfService),
  ];
}

export const POOL = {
  noun: 'code pool',
  section: 'code-pools',
  title: 'Codes',
  text: 'Pools of vouchers, invitations and licence keys. Each code is handed out once.',
  icon: 'code',
  role: 'admin',
  url: (pool) => path`/v1/code-pools/${pool}`,
  fields,
};

export const stock = (pool) => [
  { label: 'available', value: pool.available, tone: 'good' },
  { label: 'claimed', value: pool.claimed, tone: 'info' },
  { label: 'redeemed', value: pool.redeemed, tone: 'accent' },
];

export function stockBadge(pool) {
  if (pool.expiresAt && secondsSince(pool.expiresAt) >= 0) return badge('neutral', 'Expired');
  if (pool.available === 0) return badge('bad', 'Empty');
  return pool.available <= (pool.lowStock ?? 0) ? badge('warn', 'Low stock') : badge('good', 'In stock');
}
