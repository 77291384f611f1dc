package dev.allot.kernel;

/** An answer that shows a secret once. A repeat of its request gets the answer without it. */
public interface Secretive {
    Object withoutSecret();
}
