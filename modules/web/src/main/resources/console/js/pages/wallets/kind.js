// What a wallet is to the shared pages.
import { path } from '../../core/api.js';
import { count } from '../../core/format.js';

export const WALLET = {
  noun: 'wallet',
  section: 'wallets',
  title: 'Wallets',
  text: 'Balances of tokens, points or credit, each with a complete statement.',
  icon: 'wallet',
  role: 'app',
  url: (wallet) => path`/v1/wallets/${wallet}`,
  fields: () => [{ name: 'currency', label: 'Currency', placeholder: 'token', hint: 'It never changes.' }],
};

export const funds = (wallet) => [
  { label: 'Balance', value: count(wallet.balance), note: wallet.currency },
  { label: 'Held', value: count(wallet.held) },
  { label: 'Available', value: count(wallet.available) },
];
