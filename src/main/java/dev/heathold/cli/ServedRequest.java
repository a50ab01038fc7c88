package dev.heathold.cli;

import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.files.io.SafeText;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;

/** One line that {@code serve} was sent. It is filled in as it is read, so that even a bad one may have its id. */
final class ServedRequest {
    /** Room for the largest map. */
    static final int MAX_BYTES = 32 << 20;

    /** What it writes is ASCII, which no client's encoding or idea of a line break can spoil. */
    static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxStringLength(MAX_BYTES).build())
            .build();

    private static final int MAX_ARGUMENTS = 100_000;
    private static final String EXAMPLE = " A request looks like {\"id\": 1, \"args\": [\"rank\", \"room.json\"]}.";

    final List<String> arguments = new ArrayList<>();

    /** As JSON. */
    String id = "null";

    byte[] input = {};
    private @Nullable String problem;

    /** Reads a line, and throws a {@link WrongCall} if it is no request. */
    void read(byte[] line) {
        boolean isTooLong = line.length > MAX_BYTES;
        // The start of such a line may still have its id.
        int length = isTooLong ? 1 << 16 : line.length;
        try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), line, 0, length)) {
            readObject(parser);
        } catch (JacksonException broken) {
            String place = broken.getLocation() == null
                    ? ""
                    : ", near byte " + broken.getLocation().getByteOffset();
            problem = "this line isn't valid JSON in UTF-8" + place + "." + EXAMPLE;
        }
        if (isTooLong) {
            throw new WrongCall(
                    "this line is past the limit of " + (MAX_BYTES >> 20) + " MB. Name a file in place of \"input\".");
        } else if (problem != null) {
            throw new WrongCall(problem);
        } else if (arguments.isEmpty()) {
            throw new WrongCall("this request has no \"args\" that name a command." + EXAMPLE);
        }
    }

    private void readObject(JsonParser parser) {
        if (parser.nextToken() != JsonToken.START_OBJECT) {
            problem = "this line isn't a JSON object." + EXAMPLE;
            return;
        }
        Set<String> keys = new HashSet<>();
        while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
            String key = parser.currentName();
            parser.nextToken();
            switch (key) {
                case "id" -> id = copyOfValue(parser);
                case "args" -> readArguments(parser);
                case "input" -> readInput(parser);
                default ->
                    problem = "a request has \"id\", \"args\" and \"input\", but no " + SafeText.quoted(key) + ".";
            }
            if (problem == null && !keys.add(key)) {
                problem = "this request has " + SafeText.quoted(key) + " twice.";
            }
            parser.skipChildren();
        }
        if (parser.nextToken() != null) {
            problem = "there is more after the end of this request. Send one to a line.";
        }
    }

    private static String copyOfValue(JsonParser parser) {
        if (parser.currentToken().isNumeric()) {
            return parser.getString();
        }
        StringWriter copy = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(ObjectWriteContext.empty(), copy)) {
            json.copyCurrentStructureExact(parser);
        }
        return copy.toString();
    }

    private void readArguments(JsonParser parser) {
        String wrong = "\"args\" must be a list of the command's words, each in quotes." + EXAMPLE;
        if (parser.currentToken() != JsonToken.START_ARRAY) {
            problem = wrong;
            return;
        }
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            if (arguments.size() == MAX_ARGUMENTS) {
                problem = "\"args\" is past the limit of 100,000 words.";
            } else if (token == JsonToken.VALUE_STRING || token.isNumeric()) {
                arguments.add(parser.getString());
            } else {
                problem = wrong;
            }
            parser.skipChildren();
        }
    }

    private void readInput(JsonParser parser) {
        if (parser.currentToken() == JsonToken.VALUE_STRING) {
            input = parser.getString().getBytes(StandardCharsets.UTF_8);
        } else if (parser.currentToken() != JsonToken.VALUE_NULL) {
            problem = "\"input\" must be a file's text as one string, even if that file is JSON.";
        }
    }
}
