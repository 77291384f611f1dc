package dev.allot.kernel.internal.database;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Stands between a JDBC object and its caller. */
public final class Intercept {
    /** The call as it would have been made. */
    public interface Proceed {
        @Nullable
        Object call() throws Throwable;
    }

    /** Makes each call, or does something else. */
    public interface Handler {
        @Nullable
        Object handle(String method, Object[] arguments, Proceed proceed) throws Throwable;
    }

    private Intercept() {}

    public static <T> T of(Class<T> type, T target, Handler handler) {
        InvocationHandler calls = (proxy, method, arguments) -> {
            if (method.getName().equals("equals")) {
                return proxy == arguments[0];
            }
            return handler.handle(method.getName(), arguments, () -> {
                try {
                    return method.invoke(target, arguments);
                } catch (InvocationTargetException e) {
                    throw Objects.requireNonNull(e.getCause());
                }
            });
        };
        return type.cast(Proxy.newProxyInstance(Intercept.class.getClassLoader(), new Class<?>[] {type}, calls));
    }
}
