package dev.allot.persistence;

import java.sql.Connection;
import java.sql.SQLException;
import org.eclipse.persistence.internal.sessions.AbstractSession;
import org.eclipse.persistence.platform.database.PostgreSQLPlatform;

/** EclipseLink's PostgreSQL dialect, adjusted for rows that many transactions want. */
public final class PostgresPlatform extends PostgreSQLPlatform {
    private static final long serialVersionUID = 1L;

    /** Unlike FOR UPDATE, this does not wait for an import that merely refers to the row. */
    @Override
    public String getSelectForUpdateString() {
        return " FOR NO KEY UPDATE";
    }

    /** Spares the probing query that would follow every error, in a transaction that has already failed. */
    @Override
    public boolean wasFailureCommunicationBased(SQLException failure, Connection connection, AbstractSession session) {
        return false;
    }
}
