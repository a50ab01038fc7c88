package dev.heathold.files.json;

import dev.heathold.files.FileException;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.io.PackedInts;
import dev.heathold.files.io.SafeText;
import dev.heathold.grid.Grid;
import dev.heathold.grid.kernel.SizeLimit;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Parses JSON as people write it, with comments and trailing commas, and within the limits. */
public final class JsonReader {
    private static final int MAX_TEXT = 4_000_000;
    private static final int MAX_KEYS = 100_000;

    /** The keys under which other tools keep a map as rows of text. */
    private static final Set<String> ROWS_OF_TEXT = Set.of("grid", "rows", "layout", "tiles");

    /** Comments, then a bracket. A text map may start with # too, but no bracket follows. */
    private static final Pattern OPENING =
            Pattern.compile("(?s)(?:\\s++|(?://|#)[^\\r\\n]*+)*+(?:/\\*|\\{(?!\\\\rtf)|\\[\\s*+[\\[{\"\\]\\d])");

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(MAX_TEXT)
                    .maxNestingDepth(TreeBudget.MAX_DEPTH)
                    .build())
            .build();

    private static final JsonFactory WITHOUT_COMMENTS = FACTORY.rebuild()
            .disable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
            .build();

    /** A parsed file. Comments aren't kept, so an editor needs to know that a save would drop some. */
    public record Parsed(Json root, boolean hasComments) {}

    private final JsonParser parser;
    private final Bulk bulk;
    private final TreeBudget budget = new TreeBudget();

    private JsonReader(JsonParser parser, Bulk bulk) {
        this.parser = parser;
        this.bulk = bulk;
    }

    /** Returns whether a file starts as JSON does. */
    public static boolean recognises(InputFile file) {
        return file.opening().startsWith("//")
                || OPENING.matcher(file.opening()).lookingAt();
    }

    /** Reads as far as a scenario's map, or as far as the JSON is sound. */
    public static JsonOutline outline(InputFile file) throws IOException {
        JsonOutline outline = new JsonOutline(new HashSet<>(), new ArrayList<>());
        try (Reader text = file.text();
                JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text)) {
            if (parser.nextToken() == JsonToken.START_ARRAY) {
                JsonToken first = parser.nextToken();
                if (first == JsonToken.START_ARRAY || first == JsonToken.VALUE_STRING) {
                    outline.tables().add("");
                }
                return outline;
            }
            while (parser.streamReadContext().getNestingDepth() == 1
                    && parser.nextToken() == JsonToken.PROPERTY_NAME
                    && outline.keys().size() < MAX_KEYS) {
                String key = parser.currentName();
                outline.keys().add(key);
                JsonToken first = parser.nextToken() == JsonToken.START_ARRAY ? parser.nextToken() : null;
                if (first == JsonToken.START_ARRAY || (first == JsonToken.VALUE_STRING && ROWS_OF_TEXT.contains(key))) {
                    outline.tables().add(key);
                } else if (key.equals("map")) {
                    break;
                }
                while (parser.streamReadContext().getNestingDepth() > 1) {
                    parser.nextToken();
                }
            }
            return outline;
        } catch (JacksonException reportedByTheFullRead) {
            return outline;
        }
    }

    public static Parsed read(InputFile file, Bulk bulk) throws IOException {
        // The parser skips comments without a word, so they show only by failing one that allows none.
        try {
            return new Parsed(read(WITHOUT_COMMENTS, file, bulk), false);
        } catch (FileException perhapsOfAComment) {
            return new Parsed(read(FACTORY, file, bulk), true);
        }
    }

    private static Json read(JsonFactory factory, InputFile file, Bulk bulk) throws IOException {
        try (InputStream bytes = file.bytes()) {
            return stream(
                    factory.createParser(ObjectReadContext.empty(), bytes),
                    parser -> new JsonReader(parser, bulk).readRoot());
        } catch (JacksonIOException failure) {
            throw failure.getCause();
        }
    }

    /** Parses text that {@link JsonPrinter} wrote. */
    public static Json parse(String json) {
        return stream(new StringReader(json), parser -> new JsonReader(parser, Bulk.NONE).readRoot());
    }

    /** Lets a caller go through the tokens itself, and words any fault in the syntax. */
    public static <T> T stream(Reader text, Function<JsonParser, T> reading) {
        return stream(FACTORY.createParser(ObjectReadContext.empty(), text), reading);
    }

    private static <T> T stream(JsonParser parser, Function<JsonParser, T> reading) {
        try (parser) {
            try {
                return reading.apply(parser);
            } catch (JacksonIOException failure) {
                throw failure;
            } catch (JacksonException broken) {
                throw new FileException(parser.currentLocation().getLineNr(), explain(broken));
            }
        }
    }

    private static String explain(JacksonException broken) {
        String said = String.valueOf(broken.getOriginalMessage());
        if (broken instanceof StreamConstraintsException) {
            return said.contains("nesting")
                    ? TreeBudget.TOO_DEEP
                    : "a value is past the limit of length: 16,384 characters for a map row, 4,000,000 for other text";
        } else if (said.contains("Invalid UTF-8")) {
            return "a letter here isn't in UTF-8, or stands outside quotes. Save the file as UTF-8, with plain double quotes (\")";
        } else if (said.contains("base64")) {
            return "a layer's tiles aren't valid base64. Save the map again";
        } else if (said.contains("end-of-input")) {
            return "the JSON stops short, with a bracket or a quote still open. Was the file cut off?";
        } else if (said.contains("expecting comma")) {
            return "this isn't valid JSON: a comma or a closing bracket is missing here or on the line before";
        } else if (said.contains("double-quote to start")) {
            return "this isn't valid JSON: a key must be in plain double quotes (\")";
        } else if (said.contains("CTRL-CHAR")) {
            return "this isn't valid JSON: text runs into a line break or a control character. Is a quote missing?";
        }
        // What follows the first clause speaks of the parser's options, not of the file.
        String cause =
                said.replaceFirst("(?s)(: | \\(for | \\(from |, from ).*", "").replaceAll(" \\(code [^)]*\\)", "");
        return "this isn't valid JSON: " + cause + ". Check the commas, quotes and brackets there";
    }

    private Json readRoot() {
        if (parser.nextToken() == null) {
            throw new FileException(0, "the file holds no JSON value");
        }
        Json root = readValue("", 1);
        if (parser.nextToken() != null) {
            throw new FileException(line(), "there is more after the end of the JSON. Remove it, or a stray bracket");
        }
        return root;
    }

    private int line() {
        return parser.currentTokenLocation().getLineNr();
    }

    private Json readValue(String key, int depth) {
        JsonToken token = parser.currentToken();
        int line = line();
        budget.countValue(line);
        return switch (token) {
            case START_OBJECT -> new Json.Members(readMembers(key, depth), line);
            case START_ARRAY -> new Json.Items(readItems(key, depth), line);
            case VALUE_STRING -> new Json.Text(budget.keep(parser.getString(), line), line);
            default -> new Json.Word(budget.keep(parser.getString(), line), line);
        };
    }

    private List<Json.Member> readMembers(String owner, int depth) {
        List<Json.Member> members = new ArrayList<>();
        Map<String, Integer> lineOfKey = new HashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            int line = line();
            String key = budget.keep(parser.currentName(), line);
            Integer earlier = lineOfKey.put(key, line);
            if (earlier != null) {
                throw new FileException(
                        line, "duplicate key " + SafeText.quoted(key) + ", also on line " + earlier + ". Remove one");
            } else if (lineOfKey.size() > MAX_KEYS) {
                throw new FileException(line, "an object is past the limit of 100,000 keys");
            }
            JsonToken token = parser.nextToken();
            String path = owner + "." + key;
            if (bulk.skipped().contains(path)) {
                parser.skipChildren();
            } else if (bulk.packed().contains(path)
                    && (token == JsonToken.START_ARRAY || token == JsonToken.VALUE_STRING)) {
                members.add(new Json.Member(key, readPacked(key), line));
            } else {
                members.add(new Json.Member(key, readValue(key, depth + 1), line));
            }
        }
        return List.copyOf(members);
    }

    private Json readPacked(String key) {
        int line = line();
        budget.countValue(line);
        PackedInts numbers = new PackedInts();
        boolean isBytes = parser.currentToken() == JsonToken.VALUE_STRING;
        if (isBytes) {
            parser.readBinaryValue(numbers.byteSink());
        } else {
            packList(key, numbers);
        }
        return new Json.Packed(numbers, isBytes, line);
    }

    private void packList(String key, PackedInts numbers) {
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (token == JsonToken.START_OBJECT && !bulk.gathered().isEmpty()) {
                gather(numbers);
            } else {
                numbers.add(readWhole(key));
            }
        }
    }

    private int readWhole(String key) {
        double number = parser.currentToken() == JsonToken.VALUE_NUMBER_INT && parser.getStringLength() < 12
                ? (double) parser.getLongValue()
                : readValue(key, 1).asNumber("each number in " + key);
        if (number != Math.rint(number) || number < Integer.MIN_VALUE || number > 0xFFFF_FFFFL) {
            throw new FileException(line(), "each number in " + key + " must be whole and fit in 32 bits");
        }
        return (int) (long) number;
    }

    private void gather(PackedInts numbers) {
        int[] found = new int[bulk.gathered().size()];
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            int slot = bulk.gathered().indexOf(key);
            JsonToken token = parser.nextToken();
            if (slot < 0) {
                parser.skipChildren();
            } else if (token != JsonToken.START_ARRAY) {
                found[slot] = readWhole(key);
            } else {
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    found[Math.min(slot++, bulk.gathered().lastIndexOf(key))] = readWhole(key);
                }
            }
        }
        Arrays.stream(found).forEach(numbers::add);
    }

    private List<Json> readItems(String key, int depth) {
        List<Json> items = new ArrayList<>();
        long mapCells = 0;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            Json item = readValue(key, depth + 1);
            items.add(item);
            // A map past the limit is refused here, before its rows fill the memory.
            if (depth == 2 && key.equals("map") && item instanceof Json.Text row) {
                mapCells += row.value().length();
                if (mapCells > Grid.MAX_CELLS || row.value().length() > Grid.MAX_SIDE) {
                    throw row.fault("the map is " + SizeLimit.PAST_THE_LIMIT);
                }
            }
        }
        return List.copyOf(items);
    }
}
