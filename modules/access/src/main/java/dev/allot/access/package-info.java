/**
 * Who is calling: API keys, which are stored as hashes, and their roles.
 *
 * <p>Locks: none; a key is only ever inserted or revoked. Events: none; the audit log records both.
 */
@NullMarked
package dev.allot.access;

import org.jspecify.annotations.NullMarked;
