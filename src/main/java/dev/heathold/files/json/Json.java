package dev.heathold.files.json;

import dev.heathold.files.FileException;
import dev.heathold.files.io.PackedInts;
import dev.heathold.files.io.SafeText;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Choice;
import dev.heathold.scenario.Setting;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import tools.jackson.core.io.NumberOutput;

/**
 * A JSON value that knows its line, so that a fault found long after parsing can still be placed. In the {@code as}
 * methods, {@code what} names the value for the error that a wrong type gets.
 */
public sealed interface Json {
    /** Returns the line in the file, from 1, or 0 for a value made in memory. */
    int line();

    record Text(String value, int line) implements Json {}

    /** A number, {@code true}, {@code false} or {@code null}, as written. */
    record Word(String literal, int line) implements Json {}

    record Items(List<Json> items, int line) implements Json {}

    /** A list of whole numbers, or the bytes of base64 text, that was too large for a tree. It is never written. */
    record Packed(PackedInts numbers, boolean isBytes, int line) implements Json {}

    record Member(String key, Json value, int line) {}

    record Members(List<Member> members, int line) implements Json {
        public Optional<Json> find(String key) {
            for (Member member : members) {
                if (member.key.equals(key)) {
                    return Optional.of(member.value);
                }
            }
            return Optional.empty();
        }

        /** As {@link #find}, where {@code null} counts as left out. So it does in the next five. */
        public Optional<Json> given(String key) {
            return find(key).filter(value -> !value.isNull());
        }

        public String text(String key) {
            return given(key).map(value -> value.asText(key)).orElse("");
        }

        public double number(String key, double otherwise) {
            return given(key).map(value -> value.asNumber(key)).orElse(otherwise);
        }

        public List<Json> list(String key) {
            return given(key).map(value -> value.asArray(key)).orElse(List.of());
        }

        public <T> List<T> list(String key, Function<Json, T> read) {
            return list(key).stream().map(read).toList();
        }

        public List<Members> objects(String key) {
            return list(key, item -> item.asObject("each of the " + key));
        }

        public Json require(String key, String owner) {
            return find(key).orElseThrow(() -> fault(owner + " has no \"" + key + "\""));
        }

        /** Returns a copy with one more member at its end, of any value that {@link Json#of} takes. */
        public Members with(String key, Object value) {
            return withAll(new Members(List.of(new Member(key, of(value), 0)), 0));
        }

        /** As {@link #with}, but it leaves out an empty text, list or optional. */
        public Members withUnlessEmpty(String key, Object value) {
            Json json = of(value);
            boolean isEmpty = json.isNull()
                    || (json instanceof Text text && text.value.isEmpty())
                    || (json instanceof Items array && array.items.isEmpty());
            return isEmpty ? this : with(key, json);
        }

        public Members withAll(Members others) {
            List<Member> longer = new ArrayList<>(members);
            longer.addAll(others.members);
            return new Members(longer, line);
        }
    }

    static Members object() {
        return new Members(List.of(), 0);
    }

    /** Makes an object with a member for each item, of any value that {@link #of} takes. */
    static <T> Members object(Collection<T> items, Function<T, String> keyOf, Function<T, Object> valueOf) {
        return new Members(
                items.stream()
                        .map(item -> new Member(keyOf.apply(item), of(valueOf.apply(item)), 0))
                        .toList(),
                0);
    }

    static Json none() {
        return new Word("null", 0);
    }

    /** Takes text, a number, a truth value, a choice, a cell, or an optional, a list or a map of those. NaN is {@code null}. */
    static Json of(Object value) {
        if (value instanceof Json json) {
            return json;
        } else if (value instanceof Double number) {
            return Double.isFinite(number) ? new Word(digitsOf(number), 0) : none();
        } else if (value instanceof Number || value instanceof Boolean) {
            return new Word(value.toString(), 0);
        } else if (value instanceof Cell cell) {
            return of(List.of(cell.x(), cell.y()));
        } else if (value instanceof Optional<?> optional) {
            return optional.map(Json::of).orElseGet(Json::none);
        } else if (value instanceof List<?> items) {
            return array(items, Json::of);
        } else if (value instanceof Map<?, ?> map) {
            return object(map.entrySet(), entry -> of(entry.getKey()).asText("a key"), Map.Entry::getValue);
        }
        return new Text(value instanceof Choice choice ? choice.key() : (String) value, 0);
    }

    static Json numbers(double... numbers) {
        return of(Arrays.stream(numbers).boxed().toList());
    }

    static <T> Json array(List<T> items, Function<T, Json> toJson) {
        return array(items.size(), index -> toJson.apply(items.get(index)));
    }

    /** Makes an array whose items are made as they are read, so that a large one takes no memory. */
    static Json array(int size, IntFunction<Json> itemAt) {
        return new Items(
                new AbstractList<>() {
                    @Override
                    public Json get(int index) {
                        return itemAt.apply(index);
                    }

                    @Override
                    public int size() {
                        return size;
                    }
                },
                0);
    }

    /** Returns the shortest digits that read back exactly. The JDK's own differ between versions. */
    static String digitsOf(double number) {
        return number == Math.rint(number) && Math.abs(number) < 1e15
                ? Long.toString((long) number)
                : NumberOutput.toString(number, true);
    }

    default FileException fault(String problem) {
        return new FileException(line(), problem);
    }

    /** Gives the refusal of a part's own constructor the line that the part came from. */
    default <T> T checked(Supplier<T> make) {
        try {
            return make.get();
        } catch (IllegalArgumentException refused) {
            throw fault(String.valueOf(refused.getMessage()));
        }
    }

    default boolean isNull() {
        return this instanceof Word word && word.literal.equals("null");
    }

    default Members asObject(String what) {
        if (this instanceof Members members) {
            return members;
        }
        throw mustBe(what, "an object in { }");
    }

    default List<Json> asArray(String what) {
        if (this instanceof Items array) {
            return array.items;
        }
        throw mustBe(what, "a list in [ ]");
    }

    /** A number or a truth value counts as its text. */
    default String asText(String what) {
        if (this instanceof Text text) {
            return text.value;
        } else if (this instanceof Word word && !isNull()) {
            return word.literal;
        }
        throw mustBe(what, "text in quotes");
    }

    /** A number in quotes counts. */
    default double asNumber(String what) {
        double number = this instanceof Text text
                ? Setting.parseNumber(text.value.strip())
                : this instanceof Word word ? Setting.parseNumber(word.literal) : Double.NaN;
        if (!Double.isFinite(number)) {
            throw mustBe(what, "a number such as 12 or 0.5");
        }
        return number;
    }

    /** 12.0 counts as 12. */
    default int asWhole(String what) {
        double number = asNumber(what);
        if (number != (int) number) {
            throw mustBe(what, number == Math.rint(number) ? "a far smaller number" : "a whole number");
        }
        return (int) number;
    }

    default FileException mustBe(String what, String expected) {
        String found = this instanceof Text text
                ? SafeText.quoted(text.value)
                : this instanceof Word word
                        ? word.literal
                        : this instanceof Items array ? "a list of " + array.items.size() : "an object";
        return fault(what + " must be " + expected + ", not " + found);
    }
}
