/** The rules, the batch's working state and the SQL of wallets. Not for other modules. */
@NullMarked
package dev.allot.wallet.internal;

import org.jspecify.annotations.NullMarked;
