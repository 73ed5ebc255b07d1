package dev.playoff.models.reply;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.Resources;
import dev.playoff.core.document.Json;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplyTest {

  @Test
  void llamaCompletionGivesItsOwnCountsAndTime() throws IOException {
    Reply reply = Reply.parse(resource("completion.json"));
    assertThat(reply.text()).isEqualTo("uywzqrgbnrbpeyisneigskie");
    assertThat(reply.usage()).isEqualTo(new Usage(51, 0, 24));
    assertThat(reply.generationMillis()).isEqualTo(8.406);
    assertThat(reply.stoppedByLimit()).isTrue();
  }

  @Test
  void llamaStreamCountsCachedTokensApart() throws IOException {
    Reply reply = Reply.parse(resource("completion-stream-tail.sse").replace("\n", "\r\n"));
    assertThat(reply.text()).isEqualTo("nx");
    assertThat(reply.usage()).isEqualTo(new Usage(68, 8, 40));
    assertThat(reply.completed()).isTrue();
  }

  @Test
  void streamCutAnywhereKeepsWhatArrived() throws IOException {
    String stream = resource("completion-stream-tail.sse");
    for (int end = "data:".length(); end < stream.indexOf("\"length\""); end++) {
      Reply reply = Reply.parse(stream.substring(0, end));
      assertThat("nx").startsWith(reply.text());
      assertThat(reply.completed()).isFalse();
      assertThat(reply.error()).isNull();
    }
  }

  @Test
  void interleavedToolCallsAreJoinedByIndex() {
    Reply reply =
        deltas(
            "{'reasoning_content':'Plan','reasoning':'Plan','content':null}",
            "{'tool_calls':[{'index':0,'id':'a','function':{'name':'write','arguments':'{'}}]}",
            "{'tool_calls':[{'index':1,'id':'b','function':{'name':'bash','arguments':''}}]}",
            "{'tool_calls':[{'index':0,'id':null,'function':{'name':null,'arguments':'}'}}]}");
    assertThat(reply.reasoning()).isEqualTo("Plan");
    assertThat(reply.text()).isEmpty();
    assertThat(reply.toolCalls())
        .containsExactly(new ToolCall("a", "write", "{}"), new ToolCall("b", "bash", ""));
  }

  @Test
  void wholeCallsThatShareAnIndexStayApart() {
    Reply reply =
        deltas(
            "{'tool_calls':[{'index':0,'id':'a','function':{'name':'read','arguments':'{}'}}]}",
            "{'tool_calls':[{'index':0,'id':'b','function':{'name':'read','arguments':'{}'}}]}",
            "{'tool_calls':[{'function':{'name':'read','arguments':{'path':'x'}}}]}");
    assertThat(reply.toolCalls()).hasSize(3);
    assertThat(reply.toolCalls().get(2).parsedArguments().path("path").asText()).isEqualTo("x");
  }

  @Test
  void contentInPartsIsSplitIntoTextAndReasoning() {
    Reply reply = deltas("{'content':[{'thinking':[{'text':'Hm'}]},{'text':'Done'}]}");
    assertThat(reply.reasoning()).isEqualTo("Hm");
    assertThat(reply.text()).isEqualTo("Done");
  }

  @Test
  void reasoningThatOnlyTheTotalCountsIsGenerated() {
    String usage =
        "{'prompt_tokens':100,'completion_tokens':5,'total_tokens':125,"
            + "'prompt_tokens_details':{'cached_tokens':60}}";
    assertThat(parse("{'choices':[],'usage':" + usage + "}").usage())
        .isEqualTo(new Usage(40, 60, 25));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          XML syntax error on line 4: unexpected EOF               | true
          failed to parse XML: XML syntax error on line 1          | true
          failed to parse JSON: unexpected end of JSON input       | true
          tool 'save' not found                                    | true
          incomplete GLM tool call: empty function name            | true
          Failed to parse input at pos 12: <tool_call>             | true
          model 'tiny' not found                                   | false
          error unmarshalling llama-server response: unexpected EOF | false
          """)
  void aToolCallThatTheServerCannotReadIsToldFromItsOwnFaults(String message, boolean garbled) {
    assertThat(
            Reply.parse(Json.write(Map.of("error", Map.of("message", message)))).garbledToolCall())
        .isEqualTo(garbled);
  }

  @Test
  void aRunningCountDoesNotMakeACutStreamComplete() {
    String counted =
        "data: {'choices':[{'delta':{'content':'Hi'}}],'usage':{'prompt_tokens':9}}\n\n";

    assertThat(parse(counted).completed()).isFalse();
    assertThat(parse(counted + "data: [DONE]\n\n").completed()).isTrue();
  }

  @Test
  void uncountedReplyIsEstimatedAndARefusalIsFree() throws IOException {
    assertThat(deltas("{'content':'12345678'}").usageOrEstimate("x".repeat(40)))
        .isEqualTo(new Usage(10, 0, 2));
    Reply refusal = Reply.parse(resource("overflow-error.json"));
    assertThat(refusal.overflow()).isTrue();
    assertThat(refusal.usageOrEstimate("x".repeat(40)).total()).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "error: {'code':400,'message':'the request exceeds the available context size'}",
        "data: {'error':{'message':'Context size has been exceeded.'}}",
        "{'object':'error','message':'This model has a maximum context length of 4096 tokens.'}",
        "{'error':'The number of tokens to keep is greater than the context length'}",
        "{'error':{'message':'the prompt is longer than the context length currently available'}}",
        "{'error':{'message':'input (9 tokens) is larger than the max context size (8 tokens)'}}",
        "{'error':'prompt has 9 tokens, but the configured context size is 8 tokens'}",
        "{'error':{'message':'prompt is too long: 210000 tokens > 200000 maximum'}}",
        "[{'error':{'message':'The input token count (9) exceeds the maximum allowed (8).'}}]"
      })
  void overflowIsKnownInEachWording(String body) {
    assertThat(parse(body).overflow()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'error':{'message':'Rate limit exceeded: too many tokens per minute'}}",
        "{'error':'context deadline exceeded'}",
        "{'error':'context deadline exceeded (Client.Timeout or context cancellation while reading body)'}",
        "{'error':'error parsing tool call: raw=if (n > max) warn(`maximum length`)'}",
        "data: {'choices':[{'delta':{},'finish_reason':'abort'}],'usage':{'prompt_tokens':9}}",
        "data: {'model':'','system_fingerprint':'fp_ollama','choices':[{'delta':{'content':''}}]}",
        "<html>502 Bad Gateway</html>",
        "{'detail':'Not Found'}"
      })
  void otherErrorsAreNoOverflow(String body) {
    assertThat(parse(body).error()).isNotBlank();
    assertThat(parse(body).overflow()).isFalse();
    assertThat(parse(body).completed()).isFalse();
  }

  private static Reply deltas(String... deltas) {
    return parse(
        Arrays.stream(deltas)
            .map(delta -> ": ping\n\ndata: {'choices':[{'delta':" + delta + "}]}\n\n")
            .collect(Collectors.joining()));
  }

  private static Reply parse(String singleQuoted) {
    return Reply.parse(singleQuoted.replace('\'', '"'));
  }

  private static String resource(String name) throws IOException {
    return Resources.toString(Resources.getResource(ReplyTest.class, name), UTF_8);
  }
}
