package dev.allot.matching.internal;

import java.math.BigDecimal;
import java.util.Set;

/** What is asked of one attribute. A value is a String, a Boolean, or a BigDecimal without trailing zeros. */
sealed interface Want {
    boolean accepts(Object value);

    record OneOf(Set<Object> values) implements Want {
        @Override
        public boolean accepts(Object value) {
            return values.contains(value);
        }
    }

    /** Inclusive. An open side has the bound that no number may pass. */
    record Range(BigDecimal min, BigDecimal max) implements Want {
        @Override
        public boolean accepts(Object value) {
            return value instanceof BigDecimal number && number.compareTo(min) >= 0 && number.compareTo(max) <= 0;
        }
    }
}
