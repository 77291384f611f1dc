// Shows a secret that Allot will not show again.
import { html } from '../core/lit.js';
import { button } from './controls.js';
import { inform } from './dialog.js';
import { notice } from './layout.js';
import { toast } from './toast.js';

const LOST = 'It was created by the attempt whose answer was lost, and only that answer had the secret.';

/** `secret` is null in the answer to a repeat. */
export function reveal(title, secret) {
  if (secret === null) {
    inform({ title, text: LOST }, () => notice('warn', null, 'Remove it and create another.'));
    return;
  }
  const copy = () => navigator.clipboard.writeText(secret).then(
    () => toast('good', 'Copied.'),
    () => toast('bad', 'The browser did not allow copying. Select the text instead.'));
  inform({ title, text: 'Store it now. It is not shown again.' }, () => html`
    <div class="secret"><code>${secret}</code>${navigator.clipboard && button('Copy', copy, { look: 'small' })}</div>`);
}
