package dev.downbeat.web.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.optimization.UnreachableBasicBlockEliminator;
import org.teavm.model.util.ProgramUtils;

/**
 * Cuts the code that a page never runs, and that TeaVM cannot tell is dead. Where the engine or Reactor would first use one of
 * these classes, it throws as if that were missing. A game's own use is left for {@link Refusals}.
 */
final class Pruner implements ClassHolderTransformer {
    private static final String NEVER =
            "reactor\\.core\\.publisher\\.(.*RestoringThreadLocals.*|ContextPropagation|.*OnAssembly.*|Blocking.*)"
                    + "|java\\.time\\.zone\\.ZoneRulesProvider"
                    + "|dev\\.downbeat\\.arcade\\.internal\\.(live\\..*|files\\.(RunLog|LastFrame|Clip|TimelineChart))"
                    + "|dev\\.downbeat\\.music\\.internal\\.(decoding\\.(Mp3|Aac|Flac)Decoder|chartfiles\\.Archive)";

    private static final String PUBLISHERS = "reactor.core.publisher.";

    private final Pattern dead;

    /** A decoder is kept only if one of the game's files needs it. */
    Pruner(Collection<byte[]> assets) {
        List<String> heads = assets.stream()
                .map(file -> new String(file, 0, Math.min(64, file.length), ISO_8859_1))
                .toList();
        StringBuilder unused = new StringBuilder(NEVER);
        Map.of("Pcm", "WAVE|AIF[FC]", "Vorbis", "\001vorbis", "Opus", "OpusHead")
                .forEach((decoder, mark) -> {
                    if (heads.stream().noneMatch(Pattern.compile(mark).asPredicate())) {
                        unused.append("|dev\\.downbeat\\.music\\.internal\\.decoding\\.")
                                .append(decoder)
                                .append("Decoder");
                    }
                });
        dead = Pattern.compile(unused.toString());
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (!Owners.isEngine(type.getName())
                && !type.getName().matches("reactor\\..*|java\\.time\\.format\\..*|java\\.time\\.ZoneRegion")) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            Program program = method.getProgram();
            boolean cut = false;
            for (int block = 0; program != null && block < program.basicBlockCount(); block++) {
                cut |= prune(program.basicBlockAt(block), context);
            }
            if (cut) {
                new UnreachableBasicBlockEliminator().optimize(program);
            }
        }
    }

    private boolean prune(BasicBlock block, ClassHolderTransformerContext context) {
        for (Instruction step : block) {
            // TeaVM would take this call of an inherited default method for one of the abstract method above that.
            if (step instanceof InvokeInstruction call
                    && call.getMethod().toString().startsWith(PUBLISHERS + "InnerOperator.scanUnsafe")) {
                call.setMethod(new MethodReference(
                        PUBLISHERS + "InnerProducer", call.getMethod().getDescriptor()));
            }
            String used = step instanceof ConstructInstruction made
                    ? made.getType()
                    : step instanceof InvokeInstruction call && call.getInstance() == null
                            ? call.getMethod().getClassName()
                            : "";
            if (dead.matcher(used).matches()) {
                ProgramUtils.truncateBlock(step);
                step.delete();
                ProgramEmitter code = ProgramEmitter.create(block.getProgram(), context.getHierarchy())
                        .enter(block);
                code.construct(NoClassDefFoundError.class, code.constant(used + " is not in a browser"))
                        .raise();
                return true;
            }
        }
        return false;
    }
}
