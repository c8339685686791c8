package dev.downbeat.web.build;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Lends TeaVM the few parts of the building JDK that are plain Java, and that must give the desktop's results to the bit. */
final class JdkLinks implements ClassHolderTransformer {
    static final Pattern LENT = Pattern.compile("java/lang/FdLibm.*|javax/sound/sampled/.*|com/sun/media/sound/.*");

    private static final Set<String> FUNCTIONS =
            Set.of("exp", "pow", "cbrt", "hypot", "tan", "asin", "acos", "sinh", "cosh", "tanh", "IEEEremainder");

    private static final Map<String, List<String>> PROVIDERS = Map.of(
            "getAudioFileReaders",
            List.of("WaveFileReader", "WaveFloatFileReader", "WaveExtensibleFileReader", "AiffFileReader"),
            "getFormatConversionProviders",
            List.of("AlawCodec", "AudioFloatFormatConverter", "PCMtoPCMCodec", "UlawCodec"));

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : List.copyOf(type.getMethods())) {
            String name = method.getName();
            if (type.getName().equals("java.lang.StrictMath") && FUNCTIONS.contains(name)) {
                String own = "java.lang.FdLibm$" + Character.toUpperCase(name.charAt(0)) + name.substring(1);
                if (context.getHierarchy().getClassSource().get(own) == null) {
                    type.removeMethod(method);
                } else {
                    Patcher.redirect(method, new MethodReference(own, "compute", method.getSignature()), context);
                }
            } else if (type.getName().equals("javax.sound.sampled.AudioSystem") && PROVIDERS.containsKey(name)) {
                ProgramEmitter body = Patcher.emptied(method, context);
                ValueEmitter list = body.construct(ArrayList.class);
                PROVIDERS
                        .get(name)
                        .forEach(provider -> list.invokeVirtual(
                                "add",
                                boolean.class,
                                body.construct("com.sun.media.sound." + provider)
                                        .cast(Object.class)));
                list.returnValue();
            }
        }
    }
}
