import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.carrot2.clustering.ClusteringAlgorithm;
import org.carrot2.clustering.Document;
import org.carrot2.clustering.lingo.LingoClusteringAlgorithm;
import org.carrot2.clustering.stc.STCClusteringAlgorithm;
import org.carrot2.language.LanguageComponents;

/**
 * Runs Lingo or STC, as the argument says, with default settings on each line of input.
 *
 * <p>A line has the query and then each hit's title and text, all separated by tabs. The reply is a
 * JSON line: the seconds that clustering took, and each cluster's hit numbers.
 */
public class Cluster {
  record Hit(int number, String title, String text) implements Document {
    @Override
    public void visitFields(BiConsumer<String, String> visitor) {
      visitor.accept("title", title);
      visitor.accept("text", text);
    }
  }

  public static void main(String[] arguments) throws IOException {
    LanguageComponents english =
        LanguageComponents.loader().limitToLanguages("English").load().language("English");
    var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line; (line = input.readLine()) != null; ) {
      String[] fields = line.split("\t", -1);
      List<Hit> hits =
          IntStream.range(0, fields.length / 2)
              .mapToObj(n -> new Hit(n, fields[2 * n + 1], fields[2 * n + 2]))
              .toList();
      ClusteringAlgorithm algorithm = algorithm(arguments[0], fields[0]);
      long start = System.nanoTime();
      var clusters = algorithm.cluster(hits.stream(), english);
      double seconds = (System.nanoTime() - start) / 1e9;
      String groups =
          clusters.stream()
              .map(cluster -> cluster.getDocuments().stream().map(Hit::number).toList().toString())
              .collect(Collectors.joining(", "));
      System.out.println("[" + seconds + ", [" + groups + "]]");
    }
  }

  static ClusteringAlgorithm algorithm(String name, String query) {
    if (name.equals("Lingo")) {
      var lingo = new LingoClusteringAlgorithm();
      lingo.queryHint.set(query);
      return lingo;
    }
    var stc = new STCClusteringAlgorithm();
    stc.queryHint.set(query);
    return stc;
  }
}
