package dev.heathold.cli;

import dev.heathold.analysis.experiment.Typed;
import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.files.RuleFile;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.words.Spelling;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of flags. */
final class Arguments {
    private Arguments() {}

    /** Has the parser say which flag a reader refused a word for. */
    static <T> ITypeConverter<T> converter(Function<String, T> reader) {
        return text -> {
            try {
                return reader.apply(text);
            } catch (IllegalArgumentException refused) {
                throw new TypeConversionException(refused.getMessage());
            }
        };
    }

    /** Reads X,Y or X,Y:ROLE. */
    static Defender defender(String text) {
        String[] parts = text.split(":", 2);
        return Defender.standingOn(Typed.cell(parts[0].strip())).withRole(parts.length > 1 ? parts[1].strip() : "");
    }

    static Map.Entry<String, String> assignment(String text) {
        String[] parts = text.split("=", 2);
        if (parts.length < 2) {
            throw new WrongCall("--set " + text + " must be KEY=VALUE, such as models.openness.sharing=1.");
        } else if (parts[0].strip().equals("scoring.within")) {
            throw new WrongCall("--set: there is no setting \"scoring.within\". Did you mean --within X,Y,W,H?");
        }
        return Map.entry(parts[0].strip(), parts[1]);
    }

    /** Reads a bundled rule set's name, or a file's. A file that shares a bundled name needs a ./ before it. */
    static RuleFile rules(String text) {
        if (isBundled(text)) {
            return RuleFile.bundled(text.toLowerCase(Locale.ROOT));
        } else if (text.matches("[\\w-]*") && !Files.exists(Path.of(text))) {
            throw new WrongCall("--rules: there is no rule set or file \"" + text + "\". Did you mean "
                    + Spelling.nearest(text, RuleFile.BUNDLED) + "?");
        }
        return RuleFile.open(Path.of(text));
    }

    static boolean isBundled(String rules) {
        return RuleFile.BUNDLED.contains(rules.toLowerCase(Locale.ROOT));
    }
}
