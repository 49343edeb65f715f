import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import org.apache.solr.embedded.JettyConfig;
import org.apache.solr.embedded.JettySolrRunner;
import org.apache.zookeeper.server.ServerCnxnFactory;
import org.apache.zookeeper.server.ZooKeeperServer;

/**
 * Runs Solr on loopback. Arguments: a folder, a port or 0, and a number of nodes; more than one
 * makes a SolrCloud. Prints the nodes' URLs, then obeys "stop N" and "start N" on standard input
 * and ends when that closes, so it never outlives its parent.
 */
public class Launcher {
  private static final String SOLR_XML = """
      <solr>
        <solrcloud>
          <str name="host">127.0.0.1</str>
          <int name="hostPort">${hostPort:0}</int>
          <str name="hostContext">solr</str>
          <str name="zkHost">${zkHost:}</str>
          <int name="leaderVoteWait">5000</int>
        </solrcloud>
      </solr>
      """;

  public static void main(String[] arguments) {
    try {
      run(Path.of(arguments[0]), Integer.parseInt(arguments[1]), Integer.parseInt(arguments[2]));
    } catch (Throwable fault) {
      fault.printStackTrace();
      Runtime.getRuntime().halt(1);
    }
    Runtime.getRuntime().halt(0);
  }

  private static void run(Path folder, int port, int count) throws Exception {
    if (count > 1) {
      System.setProperty("zkHost", startZooKeeper(folder.resolve("zookeeper")));
    }
    List<JettySolrRunner> nodes = new ArrayList<>();
    for (int number = 0; number < count; number++) {
      Path home = Files.createDirectories(folder.resolve("node" + number));
      Files.writeString(home.resolve("solr.xml"), count > 1 ? SOLR_XML : "<solr/>");
      JettyConfig config = JettyConfig.builder().setPort(port).setContext("/solr").build();
      nodes.add(new JettySolrRunner(home.toString(), new Properties(), config));
      nodes.get(number).start();
    }
    System.out.println(String.join(" ", nodes.stream().map(n -> "" + n.getBaseUrl()).toList()));

    BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
    for (String line; (line = input.readLine()) != null; System.out.println("done")) {
      JettySolrRunner node = nodes.get(Integer.parseInt(line.split(" ")[1]));
      if (line.startsWith("stop")) {
        node.stop();
      } else {
        node.start();
      }
    }
  }

  private static String startZooKeeper(Path folder) throws Exception {
    ServerCnxnFactory listener =
        ServerCnxnFactory.createFactory(new InetSocketAddress("127.0.0.1", 0), 100);
    listener.startup(new ZooKeeperServer(folder.toFile(), folder.toFile(), 2000));
    return "127.0.0.1:" + listener.getLocalPort();
  }
}
