package dev.downbeat.web.build;

import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.teavm.classlib.impl.record.ObjectMethodsSubstitutor;
import org.teavm.dependency.DynamicCallSite;
import org.teavm.model.BasicBlock;
import org.teavm.model.MethodHandle;
import org.teavm.model.MethodReference;
import org.teavm.model.RuntimeConstant;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ConditionEmitter;
import org.teavm.model.emit.PhiEmitter;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** A record's {@code hashCode} and {@code equals} as a JVM has them. The order of a hashed collection depends on both. */
final class RecordMethods extends ObjectMethodsSubstitutor {
    static final MethodReference BOOTSTRAP = MethodReference.parse("java.lang.runtime.ObjectMethods.bootstrap"
            + "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/TypeDescriptor;"
            + "Ljava/lang/Class;Ljava/lang/String;[Ljava/lang/invoke/MethodHandle;)Ljava/lang/Object;");

    @Override
    public ValueEmitter substitute(DynamicCallSite site, ProgramEmitter code) {
        List<MethodHandle> parts = site.getBootstrapArguments().stream()
                .skip(2)
                .map(RuntimeConstant::getMethodHandle)
                .toList();
        return switch (site.getCalledMethod().getName()) {
            // TeaVM starts its sum from 1, and a JVM from 0.
            case "hashCode" ->
                super.substitute(site, code)
                        .sub(parts.stream().mapToInt(part -> 31).reduce(1, (a, b) -> a * b));
            case "equals" -> equality(site, parts, code);
            default -> super.substitute(site, code);
        };
    }

    /** TeaVM's takes 0.0 and -0.0 for equal, and NaN for unlike itself. */
    private static ValueEmitter equality(DynamicCallSite site, List<MethodHandle> parts, ProgramEmitter code) {
        ValueType type = site.getBootstrapArguments().get(0).getValueType();
        ValueEmitter self = site.getArguments().get(0);
        ValueEmitter other = site.getArguments().get(1);
        BasicBlock end = code.prepareBlock();
        PhiEmitter result = code.phi(ValueType.INTEGER, end);
        IntConsumer answer = value -> code.constant(value).propagateTo(result).jump(end);
        code.when(self.isSame(other)).thenDo(() -> answer.accept(1));
        code.when(other.instanceOf(type).isFalse()).thenDo(() -> answer.accept(0));
        ValueEmitter alike = other.cast(type);
        for (MethodHandle part : parts) {
            code.when(differ(
                            self.getField(part.getName(), part.getValueType()),
                            alike.getField(part.getName(), part.getValueType()),
                            code))
                    .thenDo(() -> answer.accept(0));
        }
        answer.accept(1);
        code.enter(end);
        return result.getValue();
    }

    private static ConditionEmitter differ(ValueEmitter one, ValueEmitter other, ProgramEmitter code) {
        if (one.getType() instanceof ValueType.Primitive primitive) {
            return code.invoke(primitive.getBoxedType().getClassName(), "compare", ValueType.INTEGER, one, other)
                    .isNotEqualTo(code.constant(0));
        }
        return code.invoke(Objects.class, "equals", boolean.class, one.cast(Object.class), other.cast(Object.class))
                .isFalse();
    }
}
