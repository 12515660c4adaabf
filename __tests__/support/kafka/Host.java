// Apache Kafka's nodes and Java clients in one JVM, since a JVM for each would take most of the tests' time.
// `POST /NAME` calls the method NAME with the JSON body. host.ts starts it.
import com.fasterxml.jackson.databind.*;
import com.sun.net.httpserver.*;
import java.io.*;
import java.net.*;
import java.nio.file.*;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.*;
import kafka.server.*;
import kafka.tools.StorageTool;
import org.apache.kafka.clients.admin.*;
import org.apache.kafka.clients.consumer.*;
import org.apache.kafka.clients.producer.*;
import org.apache.kafka.common.*;
import org.apache.kafka.common.errors.*;
import org.apache.kafka.common.quota.*;
import org.apache.kafka.common.serialization.*;
import org.apache.kafka.common.utils.Time;

public class Host {
  static final ObjectMapper json = new ObjectMapper();
  static final Map<String, KafkaRaftServer> nodes = new ConcurrentHashMap<>();
  static final Map<String, FutureTask<Object>> starts = new ConcurrentHashMap<>();
  static final Map<String, Admin> admins = new ConcurrentHashMap<>();
  static final Map<String, Producer<byte[], byte[]>> transactions = new ConcurrentHashMap<>();
  static Path folder;

  public static void main(String[] args) throws Exception {
    folder = Path.of(args[0]);
    var server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    server.setExecutor(Executors.newCachedThreadPool());
    server.createContext("/", Host::answer);
    server.start();
    Files.move(Files.writeString(folder.resolve("port.new"), "" + server.getAddress().getPort()), folder.resolve("port"));
    // Even tests that were killed leave no broker behind.
    ProcessHandle.of(Long.parseLong(args[1])).ifPresent(owner -> owner.onExit().join());
    Runtime.getRuntime().halt(0);
  }

  static void answer(HttpExchange exchange) throws IOException {
    byte[] body;
    int status = 200;
    try {
      var method = Host.class.getDeclaredMethod(exchange.getRequestURI().getPath().substring(1), JsonNode.class);
      body = json.writeValueAsBytes(method.invoke(null, json.readTree(exchange.getRequestBody())));
    } catch (Exception error) {
      var trace = new ByteArrayOutputStream();
      (error.getCause() == null ? error : error.getCause()).printStackTrace(new PrintStream(trace));
      body = trace.toByteArray();
      status = 500;
    }
    exchange.sendResponseHeaders(status, body.length);
    exchange.getResponseBody().write(body);
    exchange.close();
  }

  /** Starts a node unless one has this name, and returns the settings of the one that runs. */
  static Object start(JsonNode call) throws Exception {
    var name = call.get("name").asText();
    var start = starts.computeIfAbsent(name, key -> new FutureTask<>(() -> {
      var settings = settings(call);
      settings.put("log.dirs", folder.resolve(name).toString());
      var file = folder.resolve(name + ".properties");
      try (var out = Files.newOutputStream(file)) {
        settings.store(out, null);
      }
      var format = new ArrayList<>(List.of("format", "--config", file.toString()));
      call.get("format").forEach(flag -> format.add(flag.asText()));
      StorageTool.execute(format.toArray(String[]::new), System.out);
      var node = new KafkaRaftServer(KafkaConfig.fromProps(settings), Time.SYSTEM);
      nodes.put(name, node);
      node.startup();
      return settings;
    }));
    start.run();
    return start.get();
  }

  static void stop(JsonNode call) {
    var node = nodes.remove(call.get("name").asText());
    if (node != null) node.shutdown();
  }

  static void createTopic(JsonNode call) throws Exception {
    var replicas = new HashMap<Integer, List<Integer>>();
    for (var ids : call.get("replicas")) replicas.put(replicas.size(), List.of(json.treeToValue(ids, Integer[].class)));
    var config = new HashMap<String, String>();
    call.get("config").properties().forEach(entry -> config.put(entry.getKey(), entry.getValue().asText()));
    try {
      admin(call).createTopics(List.of(new NewTopic(topic(call), replicas).configs(config))).all().get();
    } catch (ExecutionException error) {
      if (!(error.getCause() instanceof TopicExistsException)) throw error;
    }
    var ends = new HashMap<TopicPartition, OffsetSpec>();
    for (var partition : replicas.keySet()) ends.put(new TopicPartition(topic(call), partition), OffsetSpec.latest());
    // The controller has answered, and the leaders hear of the topic a moment later.
    for (;; Thread.sleep(10)) {
      try {
        admin(call).listOffsets(ends).all().get();
        return;
      } catch (ExecutionException error) {
        if (!(error.getCause() instanceof UnknownTopicOrPartitionException)) throw error;
      }
    }
  }

  static void addPartition(JsonNode call) throws Exception {
    admin(call).createPartitions(Map.of(topic(call), NewPartitions.increaseTo(call.get("count").asInt()))).all().get();
  }

  static void deleteBefore(JsonNode call) throws Exception {
    var records = RecordsToDelete.beforeOffset(call.get("offset").asLong());
    admin(call).deleteRecords(Map.of(new TopicPartition(topic(call), 0), records)).all().get();
  }

  static void moveTo(JsonNode call) throws Exception {
    var only = List.of(call.get("node").asInt());
    var move = Map.of(new TopicPartition(topic(call), 0), Optional.of(new NewPartitionReassignment(only)));
    admin(call).alterPartitionReassignments(move).all().get();
    while (!leaders(call).equals(only)) Thread.sleep(10);
  }

  static Object leaders(JsonNode call) throws Exception {
    var topic = admin(call).describeTopics(List.of(topic(call))).allTopicNames().get().get(topic(call));
    return topic.partitions().stream().map(each -> each.leader() == null ? -1 : each.leader().id()).toList();
  }

  static void limitReading(JsonNode call) throws Exception {
    var user = new ClientQuotaEntity(Map.of("user", call.get("user").asText()));
    var rate = new ClientQuotaAlteration.Op("consumer_byte_rate", call.get("bytesPerSecond").asDouble());
    admin(call).alterClientQuotas(List.of(new ClientQuotaAlteration(user, List.of(rate)))).all().get();
  }

  /** With a `transactional.id`, the transaction stays open until `finish`. Bytes travel as base64. */
  static Object send(JsonNode call) throws Exception {
    var settings = settings(call);
    var id = settings.getProperty("transactional.id");
    var producer = id == null ? producer(settings) : transactions.computeIfAbsent(id, key -> {
      var created = producer(settings);
      created.initTransactions();
      created.beginTransaction();
      return created;
    });
    var sent = new ArrayList<Future<RecordMetadata>>();
    for (var each : call.get("records")) {
      var partition = each.has("partition") ? (Integer) each.get("partition").asInt() : null;
      var timestamp = each.has("timestamp") ? (Long) each.get("timestamp").asLong() : null;
      var key = each.get("key").binaryValue();
      sent.add(producer.send(new ProducerRecord<>(topic(call), partition, timestamp, key, each.get("value").binaryValue())));
    }
    if (id == null) producer.close();
    else producer.flush();
    var partitions = new ArrayList<Integer>();
    for (var each : sent) partitions.add(each.get().partition());
    return partitions;
  }

  /** The producer lives on, so that its next transaction has the same producer id. */
  static void finish(JsonNode call) {
    var producer = transactions.get(call.get("id").asText());
    if (call.get("how").asText().equals("commit")) producer.commitTransaction();
    else producer.abortTransaction();
    producer.beginTransaction();
  }

  /** All that is committed in the topic. */
  static Object read(JsonNode call) {
    var settings = settings(call);
    settings.putAll(Map.of("isolation.level", "read_committed", "fetch.max.wait.ms", "10"));
    var records = new ArrayList<Object>();
    try (var consumer = new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer())) {
      var partitions = consumer.partitionsFor(topic(call)).stream()
        .map(each -> new TopicPartition(each.topic(), each.partition())).toList();
      consumer.assign(partitions);
      consumer.seekToBeginning(partitions);
      var ends = consumer.endOffsets(partitions);
      while (partitions.stream().anyMatch(each -> consumer.position(each) < ends.get(each))) {
        for (var record : consumer.poll(Duration.ofMillis(20))) {
          var entry = json.createObjectNode().put("key", record.key()).put("value", record.value())
            .put("partition", record.partition()).put("offset", record.offset()).put("timestamp", record.timestamp());
          var headers = entry.putObject("headers");
          record.headers().forEach(header -> headers.put(header.key(), header.value()));
          records.add(entry);
        }
      }
    }
    return records;
  }

  static Producer<byte[], byte[]> producer(Properties settings) {
    return new KafkaProducer<>(settings, new ByteArraySerializer(), new ByteArraySerializer());
  }

  static Admin admin(JsonNode call) {
    return admins.computeIfAbsent(call.get("settings").toString(), key -> Admin.create(settings(call)));
  }

  static String topic(JsonNode call) {
    return call.get("topic").asText();
  }

  static Properties settings(JsonNode call) {
    var settings = new Properties();
    call.get("settings").properties().forEach(entry -> settings.put(entry.getKey(), entry.getValue().asText()));
    return settings;
  }
}
