package dev.heathold.cli;

import dev.heathold.files.io.SafeText;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.JacksonIOException;

/**
 * What {@code serve} says to one request.
 *
 * @param id the request's, as JSON
 * @param isBase64 whether the output, such as a picture, isn't text
 */
record ServedAnswer(String id, int exit, String out, boolean isBase64, String err) {
    static ServedAnswer of(String id, int exit, byte[] out, String err) {
        try {
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(out))
                    .toString();
            return new ServedAnswer(id, exit, text, false, err);
        } catch (CharacterCodingException notText) {
            return new ServedAnswer(id, exit, Base64.getEncoder().encodeToString(out), true, err);
        }
    }

    static ServedAnswer refusal(String id, int exit, String problem) {
        return new ServedAnswer(id, exit, "", false, "heathold: " + SafeText.forTerminal(problem) + "\n");
    }

    void writeTo(OutputStream stream) throws IOException {
        try {
            JsonGenerator json = ServedRequest.JSON.createGenerator(ObjectWriteContext.empty(), stream);
            json.configure(StreamWriteFeature.AUTO_CLOSE_TARGET, false);
            json.writeStartObject();
            json.writeName("id").writeRawValue(id);
            json.writeNumberProperty("exit", exit);
            json.writeStringProperty("out", out);
            if (isBase64) {
                json.writeStringProperty("encoding", "base64");
            }
            json.writeStringProperty("err", err);
            json.writeEndObject();
            json.writeRaw('\n');
            json.close();
        } catch (JacksonIOException failure) {
            throw failure.getCause();
        }
        stream.flush();
    }
}
