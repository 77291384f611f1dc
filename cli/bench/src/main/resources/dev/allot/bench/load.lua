-- The script for wrk: sends one request template again and again, and prints one line of JSON.
-- Arguments: the template's file, the number of keys, a run number, the status of a success, arrivals a second or 0.
-- In the template <id> is new for each request, <a> is a random key and <b> a key other than the <a> before it.
local ffi = require("ffi")
ffi.cdef("typedef struct { long seconds; long micros; } moment; int gettimeofday(moment *now, void *zone);")

local format, concat, random = string.format, table.concat, math.random
local parts, holes, names = {}, {}, {}
local keys, run, success

-- Globals, which done() reads from the thread.
sent, succeeded, busy, failed, first_failure, latencies = 0, 0, 0, 0, "", {}

local moment = ffi.new("moment")
local function now_micros()
  ffi.C.gettimeofday(moment, nil)
  return tonumber(moment.seconds) * 1e6 + tonumber(ffi.cast("int32_t", moment.micros))
end

-- With a schedule, latency counts from when a request was due, so that a stall cannot hide the requests it delayed.
local gap, start, due
local booked, used = 0, 0

local function wait_for_slot()
  local now = now_micros()
  start = start or now
  booked = booked + 1
  return math.max(0, math.ceil((start + booked * gap - now) / 1000))
end

function init(args)
  local file = assert(io.open(args[1], "rb"))
  local template = file:read("*a")
  file:close()
  keys, run, success = tonumber(args[2]), tonumber(args[3]), tonumber(args[4])
  math.randomseed(run)
  for key = 0, keys - 1 do names[key] = format("%06d", key) end
  for text, hole in (template .. "<end>"):gmatch("(.-)<(%l+)>") do
    parts[#parts + 1] = text
    if hole ~= "end" then
      parts[#parts + 1] = hole
      holes[#parts] = hole
    end
  end
  if tonumber(args[5]) > 0 then
    gap, due, delay = 1e6 / tonumber(args[5]), {}, wait_for_slot
  end
end

function request()
  sent = sent + 1
  -- The random start scatters index inserts, as UUIDs and the baseline's random numbers do.
  local id = format("x%07x%04x%08x", random(0, 0xfffffff), run, sent)
  local a
  for at = 2, #parts, 2 do
    local hole = holes[at]
    if hole == "id" then
      parts[at] = id
    elseif hole == "a" then
      a = random(0, keys - 1)
      parts[at] = names[a]
    else
      parts[at] = names[(a + random(1, keys - 1)) % keys]
    end
  end
  if start then
    used = used + 1
    due[id] = math.min(now_micros(), start + used * gap)
  end
  return concat(parts)
end

function response(status, _, body)
  if status == success then
    succeeded = succeeded + 1
    if start then latencies[succeeded] = now_micros() - due[body:match('"(x%x+)"')] end
  elseif status == 503 and body:find('"busy"', 1, true) then
    busy = busy + 1
  else
    failed = failed + 1
    if failed == 1 then first_failure = status .. " " .. body:sub(1, 300):gsub('[%c"\\]', " ") end
  end
end

local thread
function setup(only) thread = only end

function done(summary, latency)
  local p50, p99 = latency:percentile(50), latency:percentile(99)
  local scheduled = thread:get("latencies")
  if #scheduled > 0 then
    table.sort(scheduled)
    p50, p99 = scheduled[math.ceil(#scheduled * 0.5)], scheduled[math.ceil(#scheduled * 0.99)]
  end
  local errors = summary.errors
  print(format(
    '{"sent":%d,"succeeded":%d,"busy":%d,"failed":%d,"firstFailure":"%s",'
      .. '"seconds":%f,"p50Millis":%f,"p99Millis":%f,"cpuSeconds":%f}',
    thread:get("sent"), thread:get("succeeded"), thread:get("busy"),
    thread:get("failed") + errors.connect + errors.read + errors.write + errors.timeout,
    thread:get("first_failure"), summary.duration / 1e6, p50 / 1000, p99 / 1000, os.clock()))
end
