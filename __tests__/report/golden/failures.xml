<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="orders" tests="6" failures="2" errors="1" skipped="2" time="">
  <testsuite name="orders" tests="6" failures="2" errors="1" skipped="2" time="" timestamp="">
    <testcase name="up" classname="orders" time=""></testcase>
    <testcase name="pending" classname="orders" time="" file="orders.yaml" line="17"><failure message=".status is not &quot;PENDING&quot;" type="assertion">✗ pending  http.request: .status is not &quot;PENDING&quot;
   ┌─ orders.yaml:17:9
17 │         equals: PENDING
   │         ^^^^^^^^^^^^^^^
   expected  string  &quot;PENDING&quot;
   actual    string  &quot;REJECTED&quot;
   request   GET http://SERVICE/order
   response  200
             content-type: application/json

             {&quot;status&quot;:&quot;REJECTED&quot;,&quot;quantity&quot;:2}
curl -i http://SERVICE/order --compressed -A agentctl</failure></testcase>
    <testcase name="typed" classname="orders" time="" file="orders.yaml" line="23"><failure message="the status is 200, not 201; .quantity in the body is not &quot;2&quot;" type="assertion">✗ typed  http.request: 2 mismatches

   the status is 200, not 201
   ┌─ orders.yaml:23:9
23 │         status: 201
   │         ^^^^^^^^^^^
   expected  number  201
   actual    number  200

   .quantity in the body is not &quot;2&quot;
   ┌─ orders.yaml:24:21
24 │         contains: { quantity: '2' }
   │                     ^^^^^^^^^^^^^
   expected  string  &quot;2&quot;
   actual    number  2

   request   GET http://SERVICE/order
   response  200
             content-type: application/json

             {&quot;status&quot;:&quot;REJECTED&quot;,&quot;quantity&quot;:2}
curl -i http://SERVICE/order --compressed -A agentctl</failure></testcase>
    <testcase name="unreadable" classname="orders" time="" file="orders.yaml" line="29"><error message="tasks.up.output.body.missing.field is missing" type="error">! unreadable  builtin.assert could not be evaluated: tasks.up.output.body.missing.field is missing
   ┌─ orders.yaml:29:9
29 │         that: ${{ tasks.up.output.body.missing.field == 1 }}
   │         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
   help      tasks.up.output.body has: status, quantity.</error></testcase>
    <testcase name="after" classname="orders" time=""><skipped message="skipped: dependency did not succeed"></skipped></testcase>
    <testcase name="lint" classname="orders" time="" file="orders.yaml" line="34"><skipped message="failed, but tolerated: node exited with code 1">⚠ lint  process.run failed, but tolerated: node exited with code 1
   ┌─ orders.yaml:34:7
34 │     - id: lint
   │       ^^^^^^^^
   command   node -e &quot;console.error(\&quot;2 warnings\&quot;), process.exit(1)&quot;
   stderr    2 warnings</skipped></testcase>
  </testsuite>
</testsuites>
