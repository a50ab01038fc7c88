package dev.heathold.report;

import dev.heathold.files.json.Json;
import dev.heathold.sim.Estimate;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * One column of a {@link Table}. An estimate is one column to a person, and its mean, its interval and any bound to a program.
 *
 * @param <R> the rows' type
 */
final class Column<R> {
    final String key;
    final Function<R, Object> value;

    /** What an estimate's interval is named after, or nothing for any other value. */
    final String stem;

    Set<Table.Reader> readers = EnumSet.allOf(Table.Reader.class);
    String heading;
    String group = "";
    boolean isNumeric;
    Function<R, String> words;
    Function<R, Estimate.Bound> bound = row -> Estimate.Bound.EXACT;

    Column(String key, String stem, Function<R, Object> value) {
        this.key = key;
        this.stem = stem;
        this.value = value;
        if (!stem.isEmpty()) {
            bound = row -> estimateIn(row).map(Estimate::bound).orElse(Estimate.Bound.EXACT);
        }
        heading = stem.isEmpty() ? key : stem;
        words = row -> plain(value.apply(row), "-");
    }

    private static String plain(Object value, String ifNone) {
        Json json = Json.of(value);
        return json.isNull() ? ifNone : json.asText("a value");
    }

    Optional<Estimate> estimateIn(R row) {
        Object given = value.apply(row);
        return (given instanceof Optional<?> optional ? optional : Optional.of(given)).map(Estimate.class::cast);
    }

    Json.Members asJson(R row) {
        return stem.isEmpty()
                ? Json.object().with(key, value.apply(row)).withAll(Fields.bound(key, bound.apply(row)))
                : Fields.estimate(key, stem, estimateIn(row));
    }

    /** A column for the bound comes only where some row has one. */
    Map<String, Function<R, Object>> asCsv(List<R> rows) {
        Map<String, Function<R, Object>> flat = new LinkedHashMap<>();
        if (stem.isEmpty()) {
            flat.put(key, value);
        } else {
            flat.put(key, row -> estimateIn(row).map(Estimate::mean));
            flat.put(stem + "Low", row -> estimateIn(row).map(Estimate::low));
            flat.put(stem + "High", row -> estimateIn(row).map(Estimate::high));
        }
        if (rows.stream().map(bound).anyMatch(kind -> kind != Estimate.Bound.EXACT)) {
            flat.put((stem.isEmpty() ? key : stem) + "Bound", row -> Fields.boundOf(bound.apply(row)));
        }
        return flat;
    }
}
