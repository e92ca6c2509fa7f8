import { expect, test } from "vitest";
import { parseServer } from "./connection.ts";

test.each(["12#34", "a/b?c", "p@ss:word", "100%", "two words"])(
  "the password %s is read whole",
  (password) => {
    expect(parseServer(`redis://me:${password}@db.example:7000/2`)).toMatchObject({
      label: "db.example:7000",
      options: { host: "db.example", port: 7000, db: 2, username: "me", password },
    });
  },
);

test("a password may be percent-encoded", () => {
  expect(parseServer("redis://:a%23b@db.example").options.password).toBe("a#b");
});

test("TLS sends the server's name, and never an address", () => {
  expect(parseServer("rediss://db.example").options.tls).toEqual({ servername: "db.example" });
  expect(parseServer("rediss://[::1]:7000").options.tls).toEqual({});
});
