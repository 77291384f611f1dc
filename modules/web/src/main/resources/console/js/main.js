import { Scope } from './core/scope.js';
import { mount } from './core/screen.js';
import { session } from './core/session.js';
import { frame } from './shell/frame.js';
import { signIn } from './shell/sign-in.js';

const screen = new Scope().slot();

mount(() => (session.key ? screen('console', frame) : screen('sign-in', signIn)), document.getElementById('app'));
