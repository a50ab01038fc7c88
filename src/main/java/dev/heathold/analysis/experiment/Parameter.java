package dev.heathold.analysis.experiment;

import dev.heathold.scenario.Choice;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Something that a person may tell an {@link Experiment}. It is declared once, and its flag, its help and its control in the
 * editor follow. Both front ends hand over words as they were typed, so both refuse the same mistakes in the same way.
 *
 * @param <T> what the words are read as
 */
public final class Parameter<T> {
    /** How the editor asks for it. */
    public enum Control {
        /** It is for the command line alone. */
        NONE,
        TICK_BOX,
        NUMBER,
        CHOICE,
        CHOICES,
        /** Words as they would be typed after its flag. */
        TEXT,
        FILE,
        /** The cell that was last clicked. */
        CELL,
        /** The selection on the map. */
        AREA,

        /** A setting, with the values to give it. */
        SETTING,
        /** One of its choices, with a value for that. */
        TARGET
    }

    /** How many words it takes. */
    public enum Arity {
        NONE,
        ONE,
        REPEATED,
        /** Repeated, or with commas between. */
        LIST
    }

    public final String key;
    public final String placeholder;
    public final String meaning;
    public final Arity arity;
    public Control control = Control.NONE;

    /** What stands beside its control. */
    public String label = "";

    /** The words that it has unless told. */
    public List<String> usual = List.of();

    public List<String> choices = List.of();
    public int least;
    public int most = Integer.MAX_VALUE;
    public boolean isRequired;

    /** Whether it follows the file with no flag before it. */
    public boolean isPositional;

    private final Function<List<String>, T> reader;
    private Control naturalControl = Control.NONE;

    private Parameter(String key, String placeholder, String meaning, Arity arity, Function<List<String>, T> reader) {
        this.key = key;
        this.placeholder = placeholder;
        this.meaning = meaning;
        this.arity = arity;
        this.reader = reader;
    }

    public static Parameter<Boolean> flag(String key, String meaning) {
        return new Parameter<>(key, "", meaning, Arity.NONE, words -> !words.isEmpty())
                .offering(Control.TICK_BOX, List.of());
    }

    /** Returns one with a value that may be left out. The reader throws an {@link IllegalArgumentException} for a wrong one. */
    public static <T> Parameter<Optional<T>> optional(
            String key, String placeholder, String meaning, Function<String, T> reader) {
        return new Parameter<>(
                key,
                placeholder,
                meaning,
                Arity.ONE,
                words -> words.stream().findFirst().map(reader));
    }

    /** Likewise, with a value unless told. With none of those, it must be given. */
    public static <T> Parameter<T> value(
            String key, String placeholder, String usual, String meaning, Function<String, T> reader) {
        Parameter<T> parameter = new Parameter<>(
                key,
                placeholder,
                meaning + (usual.isEmpty() ? "." : "; by default, " + usual + "."),
                Arity.ONE,
                words -> reader.apply(words.get(0)));
        return usual.isEmpty() ? parameter.required() : parameter.byDefault(List.of(usual));
    }

    public static <T> Parameter<List<T>> several(
            String key, String placeholder, Arity arity, String meaning, Function<String, T> reader) {
        return new Parameter<>(
                key,
                placeholder,
                meaning,
                arity,
                words -> words.stream().map(reader).toList());
    }

    public static Parameter<Integer> whole(
            String key, String placeholder, int usual, int least, int most, String meaning) {
        return Parameter.value(key, placeholder, Integer.toString(usual), meaning, word ->
                        (int) Typed.whole("--" + key, word, least, most))
                .counting(least, most);
    }

    public static Parameter<Optional<Integer>> optionalWhole(
            String key, String placeholder, int least, int most, String meaning) {
        return Parameter.optional(key, placeholder, meaning, word -> (int) Typed.whole("--" + key, word, least, most))
                .counting(least, most);
    }

    public static <E extends Enum<E> & Choice> Parameter<E> choice(String key, String placeholder, E usual) {
        List<E> all = List.of(usual.getDeclaringClass().getEnumConstants());
        List<String> keys = keysOf(all);
        return value(
                        key,
                        placeholder,
                        usual.key(),
                        "One of " + String.join(", ", keys),
                        word -> Typed.oneOf(word, all, choice -> choice.key()))
                .offering(Control.CHOICE, keys);
    }

    public static List<String> keysOf(List<? extends Choice> choices) {
        return choices.stream().map(Choice::key).toList();
    }

    public Parameter<T> counting(int from, int to) {
        least = from;
        most = to;
        return offering(Control.NUMBER, List.of());
    }

    public Parameter<T> offering(Control kind, List<String> offered) {
        naturalControl = kind;
        choices = offered;
        return this;
    }

    public Parameter<T> byDefault(List<String> words) {
        usual = words;
        return this;
    }

    public Parameter<T> required() {
        isRequired = true;
        return this;
    }

    public Parameter<T> positional() {
        isPositional = true;
        return this;
    }

    /** Gives it a control in the editor, of the sort that suits its type. */
    public Parameter<T> inEditor(String words) {
        return inEditor(naturalControl, words);
    }

    public Parameter<T> inEditor(Control kind, String words) {
        control = kind;
        label = words;
        return this;
    }

    /** Reads what was typed, which may be nothing, and throws a {@link WrongCall} if that is wrong. */
    public T read(List<String> typed) {
        return WrongCall.unless(
                isPositional ? placeholder : "--" + key, () -> reader.apply(typed.isEmpty() ? usual : typed));
    }
}
