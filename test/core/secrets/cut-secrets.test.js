import { inspect, redact, redactText } from "urlens";
import { expect, test } from "vitest";

test.each([
  ["postgres://app:7917?QZ=QZ@db.example.test/main", "postgres://app:***@db.example.test/main"],
  ["postgres://app://x9Q@db.example.test/main", "postgres://app:***@db.example.test/main"],
  ["postgres://app:Xy3#ab://xQ@db.example.test/main", "postgres://app:***@db.example.test/main"],
  ["postgres://app:7#ab://xQ@db.example.test/main", "postgres://app:***@db.example.test/main"],
  ["mongodb://app:p@ab://xQ@db.example.test/main", "mongodb://app:***@db.example.test/main"],
  ["https://app:Xy3ab://xQ@example.test/", "https://app:***@example.test/"],
  ["postgres://app:p a://@db.example.test/main", "postgres://app:***@db.example.test/main"],
  ["postgres://app:p ab://x@db.example.test/main", "postgres://app:***@db.example.test/main"],
  ["postgres://db:5432 oci://u:pw@reg.test/x", "postgres://db:5432 oci://u:***@reg.test/x"],
  ["docker://node:lts oci://u:pw@reg.test/x", "docker://node:lts oci://u:***@reg.test/x"],
  ["GET /a?sig=aGk3x9 Zm9vYmFy/Q7 x Pq9== HTTP/1.1", "GET /a?sig=*** HTTP/1.1"],
  ["/a?sig=aGk3x9 Zm9v&x=1 200", "/a?sig=***&x=1 200"],
  ["/a?token=abc<def123&x=1", "/a?token=***&x=1"],
  ["aws_secret_access_key = Wv7kLmabc/def", "aws_secret_access_key = ***"],
  ["  db.password = hunter", "  db.password = ***"],
  ["SECRET_KEY = 'Wv7kLm' # note", "SECRET_KEY = '***' # note"],
  ["/a?\x1b[01;31m\x1b[Ktoken=\x1b[m\x1b[KWv7kLm&a=1", "/a?\x1b[01;31m\x1b[Ktoken=\x1b[m\x1b[K***&a=1"],
  ["\x1b[36mpassword\x1b[0m=Wv7kLm ok", "\x1b[36mpassword\x1b[0m=*** ok"],
  [
    '[{"name":"access_token","value":"Wv7kLm"},{"name":"a","value":"b"}]',
    '[{"name":"access_token","value":"***"},{"name":"a","value":"b"}]',
  ],
  ["1,postgres://app:pw123@db/main,bob@example.test,3", "1,postgres://app:***@db/main,bob@example.test,3"],
  ["1;https://example.test/?token=abc123;200;bob", "1;https://example.test/?token=***;200;bob"],
  ["curl https://example.test/?token=abc123|jq .", "curl https://example.test/?token=***|jq ."],
  ["/a?token=abc requestId42 userId= OK", "/a?token=*** requestId42 userId= OK"],
])("%s", (input, masked) => expect([redact(input), redactText(input)]).toEqual([masked, masked]));

test.each([
  "file://C:\\Users\\a",
  "s3://arn:aws:s3:us-west-2:1:accesspoint/a",
  "redis://cache:6379?email=a@b.test",
  "a{color:red}@media (max-width:767px){.a{display:block!important}}@media print{}",
  '"integrity": "sha512-Ab/EJhYU5Pw=="',
  "git+ssh://git@example.test:org/repo.git@v1.2",
  "docker://alpine:3.8@sha256:12ab",
  "http://host:port or myapp://bob@example.test/a",
  "http://web:abc,ssh://git@example.test/a",
  "http://localhost:$PORT/users/bob@example.test",
  "file://C:/Users/bob@corp/x.txt",
  "login(token=self.token, password=file.read())",
  "token = next(tokens)",
  "self.password = password",
])("%s holds no secret", (input) => expect(redactText(input)).toBe(input));

test("a password is fixed whole, though its mask leaves the browser's host in sight", () => {
  const [{ code, fix }] = inspect("https://user:p@ss#word@db.example.test/x").findings;
  expect([code, fix]).toEqual(["password-delimiter", "https://user:p%40ss%23word@db.example.test/x"]);
});
