"""Confluent's own serialisers, over the samples below.

usage: confluent.py write|read REGISTRY_URL TOPIC_PREFIX, in a folder with the .proto files of schemas.ts.
`write` prints each sample's frame in hex. `read` takes such frames on stdin, and prints the samples that they equal.
"""
import json
import os
import sys
from datetime import date, datetime, time, timezone
from decimal import Decimal

import grpc_tools
from confluent_kafka.schema_registry import SchemaRegistryClient
from confluent_kafka.schema_registry.avro import AvroDeserializer, AvroSerializer
from confluent_kafka.schema_registry.json_schema import JSONDeserializer, JSONSerializer
from confluent_kafka.schema_registry.protobuf import ProtobufDeserializer, ProtobufSerializer
from confluent_kafka.serialization import SerializationContext
from grpc_tools import protoc

mode, url, prefix = sys.argv[1:]
well_known = os.path.join(os.path.dirname(grpc_tools.__file__), "_proto")
protoc.main(["protoc", "-I.", f"-I{well_known}", "--python_out=.", "money.proto", "order.proto"])
sys.path.insert(0, ".")
from money_pb2 import Money
from order_pb2 import Line, Order

samples = {
    "avro key": {"shop": 7},
    "avro value": {
        "id": "ord-é",
        "longs": [2**63 - 1, -(2**63), 2**53 + 1, -1],
        "total": {"amount": Decimal("12345678901234567890.01")},
        "rate": Decimal("-0.0128"),
        "status": "PAID",
        "at": datetime(2024, 1, 2, 3, 4, 5, 678901, timezone.utc),
        "born": datetime(1969, 12, 31, 23, 59, 59, 999000, timezone.utc),
        "day": date(2024, 2, 29),
        "time": time(3, 4, 5, 6000),
        "raw": b"\xff\x00hi",
        "weight": 1.5,
        "tags": {"a": None, "b": True, "c": 0.1},
        "payment": {"change": 3},
        "next": None,
    },
    "protobuf key": Money(cents=7),
    "protobuf value": Order(
        order_id="ord-1", total=Money(cents=2**53 + 1), lines=[Line(sku="a")], at={"seconds": 1704164645}
    ),
    "protobuf value first": Line(sku="b"),
    "protobuf value nested": Order.Note(text="c"),
    "json_schema key": "42",
    "json_schema value": {"id": 2**53 + 1, "address": {"city": "Oslo"}},
}


class Registered(SchemaRegistryClient):
    """The schemas are registered already. The serialisers would send Protobuf's as descriptors, which Apicurio 2 refuses."""

    def lookup_schema(self, subject, *_, **__):
        return self.get_latest_version(subject)


client = Registered({"url": url})
by_topic = {"subject.name.strategy.type": "TOPIC"}
writing = {**by_topic, "auto.register.schemas": False}


def serdes(format, subject, sample):
    schema = client.get_latest_version(subject).schema
    if format == "avro":
        return AvroSerializer(client, schema, conf=writing), AvroDeserializer(client, conf=by_topic)
    if format == "json_schema":
        return JSONSerializer(schema, client, conf=writing), JSONDeserializer(None, schema_registry_client=client, conf=by_topic)
    return ProtobufSerializer(type(sample), client, writing), ProtobufDeserializer(type(sample), by_topic)


frames = json.load(sys.stdin) if mode == "read" else {}
results = {}
for name, sample in samples.items():
    format, side = name.split()[:2]
    context = SerializationContext(f"{prefix}-{format}", side)
    write, read = serdes(format, f"{context.topic}-{side}", sample)
    if mode == "write":
        results[name] = write(sample, context).hex()
    else:
        found = read(bytes.fromhex(frames[name]), context)
        results[name] = "equal" if found == sample else repr(found)
print(json.dumps(results))
