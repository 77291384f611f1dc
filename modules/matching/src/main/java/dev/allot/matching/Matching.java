package dev.allot.matching;

import dev.allot.kernel.Command;
import dev.allot.kernel.Commands;
import dev.allot.kernel.Database;
import dev.allot.kernel.Outcome;
import dev.allot.kernel.Page;
import dev.allot.kernel.PageRequest;
import dev.allot.matching.internal.MatchingReads;
import jakarta.ejb.Stateless;
import jakarta.ejb.TransactionAttribute;
import jakarta.ejb.TransactionAttributeType;
import jakarta.inject.Inject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The matching module, for routes and for other beans. A read of something absent throws {@code not-found}. */
@Stateless
@TransactionAttribute(TransactionAttributeType.SUPPORTS)
public class Matching {
    @Inject
    Database database;

    @Inject
    Commands commands;

    /** Runs one command in the caller's transaction. The caller owns the retry. */
    @TransactionAttribute(TransactionAttributeType.REQUIRED)
    public <R> Outcome<R> run(Command<R> command) {
        return commands.run(command);
    }

    public MatchQueue get(String queue) {
        return database.read(sql -> new MatchingReads(sql).queue(queue));
    }

    /** By name. */
    public Page<MatchQueue> list(PageRequest page) {
        return database.read(sql -> new MatchingReads(sql).queues(page));
    }

    /** False also if there is no such queue. */
    public boolean isSelfService(String queue) {
        return database.read(sql -> new MatchingReads(sql).isSelfService(queue));
    }

    public Ticket ticket(String queue, String member) {
        return database.read(sql -> new MatchingReads(sql).ticket(queue, member));
    }

    /** Waiting tickets come longest waiter first; any other selection comes by member. */
    public Page<Ticket> tickets(String queue, @Nullable TicketStatus status, PageRequest page) {
        return database.read(sql -> new MatchingReads(sql).tickets(queue, status, page));
    }

    /** A member's tickets in all queues, the live ones first. */
    public List<Ticket> ofMember(String member, int limit) {
        return database.read(sql -> new MatchingReads(sql).ticketsOf(member, limit));
    }

    public Match match(String queue, String id) {
        return database.read(sql -> new MatchingReads(sql).match(queue, id));
    }

    /** In the order in which they will expire, or did end. */
    public Page<Match> matches(String queue, MatchStatus status, PageRequest page) {
        return database.read(sql -> new MatchingReads(sql).matches(queue, status, page));
    }
}
