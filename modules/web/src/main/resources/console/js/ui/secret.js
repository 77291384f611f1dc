// Shows a secret that Allot will not show again.
import { html } from '../core/lit.js';
import { button } from './controls.js';
import { inform } from './dialog.js';
import { toast } from './toast.js';

export function reveal(title, secret) {
  const copy = () => navigator.clipboard.writeText(secret).then(
    () => toast('good', 'Copied.'),
    () => toast('bad', 'The browser did not allow copying. Select the text instead.'));
  inform({ title, text: 'Store it now. It is not shown again.' }, () => html`
    <div class="secret"><code>${secret}</code>${navigator.clipboard && button('Copy', copy, { look: 'small' })}</div>`);
}
