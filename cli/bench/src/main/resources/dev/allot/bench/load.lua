-- The script for wrk: sends one request template again and again, and prints one line of JSON.
-- Arguments: the template's file, the number of keys, a run number, the status of a success, arrivals a second or 0,
-- the first seconds whose successes do not count, and the number of successes that ends the run or 0.
-- In the template <id> is new for each request, <a> is a random key and <b> a key other than the <a> before it.
-- For the path only: <n> counts up, <turn> is each key in turn, and <cursor> is the "next" of an earlier answer.
local ffi = require("ffi")
ffi.cdef([[
  typedef struct { long seconds; long micros; } moment;
  int gettimeofday(moment *now, void *zone);
  int getpid(void);
  int kill(int pid, int signal);
]])
local SIGINT = 2

local format, concat, random = string.format, table.concat, math.random
local parts, holes, names = {}, {}, {}
local keys, run, success, enough, counts_from, writes, follows

-- Globals, which done() reads from the thread.
sent, succeeded, busy, failed, first_failure, latencies = 0, 0, 0, 0, "", {}
lead_micros, enough_micros = 0, nil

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

-- wrk does not say which connection asks. Taken oldest first, a cursor is as old as that client's own would be.
local cursors, cursors_put, cursors_taken = {}, 0, 0

local function take_cursor()
  if cursors_taken == cursors_put or sent <= keys then return "latest" end
  cursors_taken = cursors_taken + 1
  return cursors[cursors_taken]
end

local function put_cursor(page)
  cursors_put = cursors_put + 1
  cursors[cursors_put] = page:match('"next":"(%d+)"')
end

-- wrk's main thread sleeps for the whole duration, unless a signal wakes it.
local function finish()
  enough_micros = now_micros() - counts_from
  wrk.thread:stop()
  ffi.C.kill(ffi.C.getpid(), SIGINT)
end

function init(args)
  local file = assert(io.open(args[1], "rb"))
  local template = file:read("*a")
  file:close()
  keys, run, success = tonumber(args[2]), tonumber(args[3]), tonumber(args[4])
  lead_micros, enough = tonumber(args[6]) * 1e6, tonumber(args[7])
  counts_from = now_micros() + lead_micros
  writes, follows = not template:find("^GET "), template:find("<cursor>", 1, true)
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
    elseif hole == "b" then
      parts[at] = names[(a + random(1, keys - 1)) % keys]
    elseif hole == "n" then
      parts[at] = format("%06d", sent)
    elseif hole == "turn" then
      parts[at] = names[sent % keys]
    else
      parts[at] = take_cursor()
    end
  end
  -- Only a write's answer names its id.
  if start and writes then
    used = used + 1
    due[id] = math.min(now_micros(), start + used * gap)
  end
  return concat(parts)
end

function response(status, _, body)
  if status == success then
    if follows then put_cursor(body) end
    if enough_micros or (lead_micros > 0 and now_micros() < counts_from) then return end
    succeeded = succeeded + 1
    if start and writes then latencies[succeeded] = now_micros() - due[body:match('"(x%x+)"')] end
    if succeeded == enough then finish() end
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
  local micros = thread:get("enough_micros") or summary.duration - thread:get("lead_micros")
  local errors = summary.errors
  print(format(
    '{"sent":%d,"succeeded":%d,"busy":%d,"failed":%d,"firstFailure":"%s",'
      .. '"seconds":%f,"p50Millis":%f,"p99Millis":%f,"cpuSeconds":%f}',
    thread:get("sent"), thread:get("succeeded"), thread:get("busy"),
    thread:get("failed") + errors.connect + errors.read + errors.write + errors.timeout,
    thread:get("first_failure"), micros / 1e6, p50 / 1000, p99 / 1000, os.clock()))
end
