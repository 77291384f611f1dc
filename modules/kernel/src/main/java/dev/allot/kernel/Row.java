package dev.allot.kernel;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The current row of a query, by column name. Valid only inside the callback that it is passed to. */
public final class Row {
    private final ResultSet results;

    Row(ResultSet results) {
        this.results = results;
    }

    public String text(String column) {
        return Objects.requireNonNull(textOrNull(column), column);
    }

    public @Nullable String textOrNull(String column) {
        try {
            return results.getString(column);
        } catch (SQLException e) {
            throw new SqlFailure(e);
        }
    }

    public long number(String column) {
        return Objects.requireNonNull(numberOrNull(column), column);
    }

    public @Nullable Long numberOrNull(String column) {
        try {
            long value = results.getLong(column);
            return results.wasNull() ? null : value;
        } catch (SQLException e) {
            throw new SqlFailure(e);
        }
    }

    public boolean flag(String column) {
        return Objects.requireNonNull(objectOrNull(column, Boolean.class), column);
    }

    public Instant time(String column) {
        return Objects.requireNonNull(timeOrNull(column), column);
    }

    public @Nullable Instant timeOrNull(String column) {
        OffsetDateTime time = objectOrNull(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant();
    }

    public UUID uuid(String column) {
        return Objects.requireNonNull(objectOrNull(column, UUID.class), column);
    }

    public byte[] bytes(String column) {
        try {
            return Objects.requireNonNull(results.getBytes(column), column);
        } catch (SQLException e) {
            throw new SqlFailure(e);
        }
    }

    /** A {@code text[]} column that is not null. */
    public List<String> texts(String column) {
        try {
            return Arrays.asList((String[]) results.getArray(column).getArray());
        } catch (SQLException e) {
            throw new SqlFailure(e);
        }
    }

    public <T> @Nullable T objectOrNull(String column, Class<T> type) {
        try {
            return results.getObject(column, type);
        } catch (SQLException e) {
            throw new SqlFailure(e);
        }
    }

    long firstNumber() {
        try {
            return results.getLong(1);
        } catch (SQLException e) {
            throw new SqlFailure(e);
        }
    }
}
