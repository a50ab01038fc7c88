package dev.heathold.format.json;

import dev.heathold.format.FileException;
import dev.heathold.format.InputFile;
import dev.heathold.format.SafeText;
import dev.heathold.grid.Grid;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Parses JSON as people write it, with comments and trailing commas, and within the limits. */
public final class JsonReader {
    public static final int MAX_DEPTH = 64;

    /** Room for every entrance cell that a scenario may have, yet little enough to fit a small heap. */
    private static final int MAX_VALUES = 1_600_000;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_YAML_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(InputFile.MAX_BYTES)
                    .build())
            .build();

    /** A parsed file. Comments aren't kept, so an editor needs to know that a save would drop some. */
    public record Document(Json root, boolean hasComments) {}

    private final JsonParser parser;
    private int values;

    private JsonReader(JsonParser parser) {
        this.parser = parser;
    }

    public static Document read(InputFile file) throws IOException {
        try (CommentSpotter text = new CommentSpotter(file.text())) {
            Json root = read(text);
            return new Document(root, text.sawComment());
        } catch (JacksonIOException failure) {
            throw failure.getCause();
        }
    }

    /** Parses text that {@link JsonPrinter} wrote. */
    public static Json parse(String json) {
        return read(new StringReader(json));
    }

    private static Json read(Reader text) {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text)) {
            try {
                return new JsonReader(parser).readRoot();
            } catch (JacksonIOException failure) {
                throw failure;
            } catch (JacksonException broken) {
                throw new FileException(parser.currentLocation().getLineNr(), explain(broken));
            }
        }
    }

    private static String explain(JacksonException broken) {
        String said = String.valueOf(broken.getOriginalMessage());
        if (said.contains("end-of-input")) {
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
        if (++values > MAX_VALUES) {
            throw new FileException(line(), "the file is past the limit of 1,600,000 JSON values besides tile numbers");
        } else if (token.isStructStart() && depth > MAX_DEPTH) {
            throw new FileException(line(), "brackets nest past the limit of " + MAX_DEPTH + " deep");
        }
        int line = line();
        return switch (token) {
            case START_OBJECT -> new Json.Members(readMembers(depth), line);
            case START_ARRAY -> new Json.Items(readItems(key, depth), line);
            case VALUE_STRING -> new Json.Text(parser.getString(), line);
            default -> new Json.Word(parser.getString(), line);
        };
    }

    private List<Json.Member> readMembers(int depth) {
        List<Json.Member> members = new ArrayList<>();
        Map<String, Integer> lineOfKey = new HashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            int line = line();
            Integer earlier = lineOfKey.put(key, line);
            if (earlier != null) {
                throw new FileException(
                        line, "duplicate key " + SafeText.quoted(key) + ", also on line " + earlier + ". Remove one");
            }
            parser.nextToken();
            members.add(new Json.Member(key, readValue(key, depth + 1), line));
        }
        return List.copyOf(members);
    }

    private List<Json> readItems(String key, int depth) {
        List<Json> items = new ArrayList<>();
        long mapCells = 0;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            Json item = readValue("", depth + 1);
            items.add(item);
            // A map past the limit is refused here, before its rows fill the memory.
            if (depth == 2 && key.equals("map") && item instanceof Json.Text row) {
                mapCells += row.value().length();
                if (mapCells > Grid.MAX_CELLS || row.value().length() > Grid.MAX_SIDE) {
                    throw row.fault("the map is " + Grid.PAST_THE_LIMIT);
                }
            }
        }
        return List.copyOf(items);
    }
}
