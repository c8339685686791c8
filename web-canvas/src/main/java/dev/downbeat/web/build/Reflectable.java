package dev.downbeat.web.build;

import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.extension.introspect.IntrospectClass;
import org.teavm.extension.introspect.IntrospectField;
import org.teavm.extension.introspect.IntrospectMethod;
import org.teavm.extension.spi.reflection.SimpleReflectionPolicy;

/** What the reader of values, and the check of Reactor's operators, may look into. TeaVM finds this as a service. */
public final class Reflectable extends SimpleReflectionPolicy {
    /** The engine's machinery, which no world holds. */
    private static final Pattern MACHINERY =
            Pattern.compile("dev\\.downbeat\\.(arcade\\.internal\\.(?!state\\.Choices|saves\\.Edit).*"
                    + "|canvas\\.internal\\.paint\\..*|music\\.internal\\.(device|mixing|effects|booking)\\..*)");

    /** Only rules' lambdas are searched for constants. Each field here costs the build a pass over all types. */
    private static final Pattern OTHERS_LAMBDA =
            Pattern.compile("dev\\.downbeat\\.(?!world\\.(?!internal|replay|picture)).*\\$lambda\\$.*");

    private static final Pattern MENDED_OPERATOR = Pattern.compile(
            "reactor\\..*\\.(Flux(FlatMap|MergeSequential|GroupBy)|(Flux|Mono)(Operator|Map|MapFuseable|RepeatWhen"
                    + "|DoFinally|Peek|PeekFuseable|PeekTerminal)|RetryBackoffSpec|RepeatSpec)");
    private static final Set<String> OPERATORS_HELPERS =
            Set.of("reactor.core.scheduler.Scheduler", "reactor.util.retry.Retry");

    @Override
    protected void setup() {
        selectNamed(name -> Owners.isGame(name)
                        || (Owners.isEngine(name)
                                && !MACHINERY.matcher(name).matches()
                                && !OTHERS_LAMBDA.matcher(name).matches())
                        || name.startsWith("io.vavr.Tuple"))
                .foundByName()
                .reflectableFields(field -> true)
                .reflectableMethods(method -> method.isConstructor() && takesItsFields(method));
        selectNamed(MENDED_OPERATOR.asMatchPredicate()).reflectableFields(INSTANCE);
        selectNamed(name -> name.startsWith("reactor."))
                .reflectableFields(field -> INSTANCE.test(field) && OPERATORS_HELPERS.contains(nameOf(field.type())));
    }

    /** TeaVM also asks about classes that it could not find. */
    private ClassPolicy selectNamed(Predicate<String> wanted) {
        return selectClasses(type -> type != null && wanted.test(type.name()));
    }

    private static boolean takesItsFields(IntrospectMethod constructor) {
        return !constructor.declaringClass().name().contains("$lambda$")
                && fieldsOf(constructor.declaringClass())
                        .filter(not(TRANSIENT))
                        .map(field -> nameOf(field.type()))
                        .toList()
                        .equals(constructor.parameters().stream()
                                .map(parameter -> nameOf(parameter.type()))
                                .toList());
    }

    private static String nameOf(@Nullable IntrospectClass<?> type) {
        return type == null ? "" : type.name();
    }

    private static Stream<? extends IntrospectField> fieldsOf(IntrospectClass<?> type) {
        return type.declaredFields().stream().filter(INSTANCE);
    }
}
