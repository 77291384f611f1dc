package dev.allot.testkit;

import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.Persistence;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.sql.DataSource;
import org.eclipse.persistence.config.PersistenceUnitProperties;
import org.jspecify.annotations.Nullable;

/** The deployed persistence units, on the connection of the thread's transaction, as JTA would have them. */
final class PersistenceContexts {
    /** The transaction is not the provider's to end. */
    private static final Set<String> IGNORED = Set.of("close", "commit", "rollback", "setAutoCommit");

    private final Map<String, EntityManager> byUnit = new ConcurrentHashMap<>();

    /** Must first be used inside a transaction. */
    EntityManager of(String unit) {
        return byUnit.computeIfAbsent(unit, name -> {
            DataSource current = proxy(DataSource.class, (source, method, arguments) -> borrowed());
            EntityManagerFactory factory = Persistence.createEntityManagerFactory(
                    name,
                    Map.of(
                            PersistenceUnitProperties.TRANSACTION_TYPE, "RESOURCE_LOCAL",
                            PersistenceUnitProperties.JTA_DATASOURCE, "",
                            PersistenceUnitProperties.NON_JTA_DATASOURCE, current));
            ThreadLocal<EntityManager> ofThread = ThreadLocal.withInitial(() -> {
                EntityManager entities = factory.createEntityManager();
                entities.getTransaction().begin();
                return entities;
            });
            return proxy(EntityManager.class, (entities, method, arguments) -> call(method, ofThread.get(), arguments));
        });
    }

    private static Connection borrowed() {
        return proxy(
                Connection.class,
                (connection, method, arguments) -> IGNORED.contains(method.getName())
                        ? null
                        : call(
                                method,
                                Objects.requireNonNull(LocalDatabase.current()).connection(),
                                arguments));
    }

    private static <T> T proxy(Class<T> type, InvocationHandler handler) {
        InvocationHandler withIdentity = (proxy, method, arguments) -> method.getDeclaringClass() == Object.class
                ? call(method, handler, arguments)
                : handler.invoke(proxy, method, arguments);
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, withIdentity));
    }

    private static @Nullable Object call(Method method, Object target, Object @Nullable [] arguments) throws Throwable {
        try {
            return method.invoke(target, arguments);
        } catch (InvocationTargetException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }
}
