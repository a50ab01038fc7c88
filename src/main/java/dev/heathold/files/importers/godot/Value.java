package dev.heathold.files.importers.godot;

import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.Point;
import dev.heathold.files.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A property's value, with the file in whose terms it names resources. */
record Value(Json json, GodotFile file) {
    private List<Json> arguments() {
        return json.asObject("a value such as Vector2(1, 2)").list(GodotText.ARGUMENTS);
    }

    String type() {
        return json instanceof Json.Members call ? call.text(GodotText.TYPE) : "";
    }

    /** Returns it as text if it is text, a number or a truth value; otherwise nothing. */
    String text() {
        return json instanceof Json.Text || (json instanceof Json.Word && !json.isNull()) ? json.asText("a value") : "";
    }

    /** Returns the numbers of a value such as {@code Rect2(0, 0, 8, 8)}, which must have at least so many. */
    double[] numbers(int least) {
        double[] numbers = arguments().stream()
                .mapToDouble(number -> number.asNumber("each part of a " + type()))
                .toArray();
        if (numbers.length < least) {
            throw json.fault("a " + type() + " here needs " + least + " numbers, not " + numbers.length);
        }
        return numbers;
    }

    Point point() {
        return new Point(numbers(2)[0], numbers(2)[1]);
    }

    List<Point> points() {
        double[] numbers = numbers(0);
        return IntStream.range(0, numbers.length / 2)
                .mapToObj(pair -> new Point(numbers[2 * pair], numbers[2 * pair + 1]))
                .toList();
    }

    Affine transform() {
        double[] numbers = numbers(6);
        return new Affine(numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]);
    }

    List<Value> items() {
        return json instanceof Json.Items items
                ? items.items().stream().map(item -> new Value(item, file)).toList()
                : List.of();
    }

    /** Returns a dictionary's entries. */
    Properties entries() {
        Properties entries = new Properties("");
        json.asObject("a dictionary")
                .members()
                .forEach(member -> entries.put(member.key(), new Value(member.value(), file)));
        return entries;
    }

    private String id() {
        return arguments().isEmpty() ? "" : arguments().get(0).asText("a resource's id");
    }

    /** Returns the file that it refers to, as the project names it; or an empty reference. */
    GodotProject.Reference reference() {
        return type().equals("ExtResource") ? file.reference(id()) : GodotProject.Reference.NONE;
    }

    /** Returns the name of the file that it refers to, or nothing. */
    String fileName() {
        return file.nameOf(reference());
    }

    /** Returns the resource that it refers to, unless that is missing. */
    Optional<Properties> resource() {
        return type().equals("SubResource")
                ? file.inner(id())
                : reference().isEmpty()
                        ? Optional.empty()
                        : file.open(reference()).flatMap(GodotFile::resource);
    }
}
